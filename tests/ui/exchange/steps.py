"""What hosts and guests do around a party, through commands and clicks alone."""

import re

from tests.office import labels, text

NAMES = ("Ann", "Boris", "Cleo", "Dev", "Edda", "Finn", "Gus", "Hana", "Ivo", "Juno", "Kai", "Luz")
SANTA = -1
"""Of a guest's names, the Secret Santa gift's."""
NEWS_DELAY = 90
NOTICE_DELAY = 15 * 60


async def invite(office, count=5, names=None, **options):
    """A host without a seat, and guests who have joined."""
    (host,) = office.hire("Hostess")
    guests = office.hire(*(names or NAMES[:count]))
    await office.slash(host, f"{office.command} new", **options)
    for guest in guests:
        await join(office, guest)
    return host, guests


async def join(office, who, region=""):
    """From the first region, if the party asks for one."""
    answer = await office.click(who, "Join")
    asks = answer.followups or answer.ephemeral
    return await office.pick(who, answer, region) if asks and "To join" in text(answer) else answer


async def undrawn(office, count=5, mode="draw", **options):
    """The mode is that of Gift Dice. A Secret Santa has none."""
    options |= {"mode": mode} if office.command == "giftdice" else {}
    return await invite(office, count, **options)


async def drawn(office, count=5, mode="draw", **options):
    host, guests = await undrawn(office, count, mode, **options)
    await office.click(host, "Draw names")
    await office.wait(count)
    return host, guests


async def secret(office, who):
    return await office.slash(who, f"{office.command} me")


async def fill(office, who, label, on=None, **values):
    return await who.submit_modal(await office.click(who, label, on), values)


async def exclude(office, host, *people, select=0):
    panel = await office.host(host, "Exclusions")
    return await office.pick_these(host, panel, *people, index=select)


async def write(office, who, **values):
    panel = await secret(office, who)
    if not (found := {"Wishlist and address", "Wishlist", "Address"} & {*labels(panel)}):
        panel = await office.click(who, "More", panel)
    (label,) = found or {"Wishlist and address", "Wishlist", "Address"} & {*labels(panel)}
    return await fill(office, who, label, panel, **values)


async def questions(office, who):
    return await office.click(who, "Questions", await secret(office, who))


async def mark(office, who, what):
    """Press a button about the Secret Santa gift, and confirm it where that is asked for."""
    panel = await secret(office, who)
    names = {what, f"Secret Santa gift {what.lower()}"}
    if not names & {*labels(panel)}:
        panel = await office.click(who, "More", panel)
    (label,) = names & {*labels(panel)}
    return await confirmed(office, who, await office.click(who, label, panel), what)


async def confirmed(office, who, answer, what="Received"):
    sure = "Yes, it is here" if what == "Received" else what
    asks = {"Back", "Never mind"} & {*labels(answer)} and sure in labels(answer)
    return await office.click(who, sure, answer) if asks else answer


async def leave(office, who):
    """And confirm it, where that is asked for."""
    answer = await office.click(who, "Leave", office.table())
    asks = answer.ephemeral and "Leave" in labels(answer)
    return await office.click(who, "Leave", answer) if asks else answer


async def let_in(office, host, who):
    await office.click(who, "Join", office.table())
    return await office.pick(host, await office.host(host, "Let in"), called(who))


async def remove(office, host, who):
    sure = await office.pick(host, await office.host(host, "Remove a player"), called(who))
    return await office.click(host, "Remove", sure)


async def host_form(office, host, label, **values):
    return await host.submit_modal(await office.host(host, label), values)


async def draw_again(office, host):
    return await office.click(host, "Draw again", await office.host(host, "Draw again"))


async def end(office, host, how):
    return await office.click(host, how, await office.slash(host, f"{office.command} end"))


async def exchange(office):
    """Secrets and all: for checking, never for deciding what to click."""
    return (await office.record()).table.game.exchange


async def finish(office, host):
    await office.click(host, "Start")
    await office.click(host, "End the game", await office.slash(host, "giftdice end"))
    await office.wait(30)


def receivers(shown):
    """The names in an assignment: the gag gift's, then the ordinary gift's."""
    return re.findall(r"gift\*\* (?:for|to) \*\*(.+?)\*\*", text(shown))


async def pairs(office, guests, name=0):
    return {called(who): receivers(await secret(office, who))[name] for who in guests}


async def giver_of(office, guests, receiver, name=0):
    drawn_names = await pairs(office, guests, name)
    return next(who for who in guests if drawn_names[called(who)] == called(receiver))


def called(who):
    return who.user.global_name


def close_dms(office, who, code=50007, status=403):
    path = f"/channels/{who.user.dm_channel.id}/messages"
    office.env.inject_error("POST", path, status=status, code=code, times=None)


def last_dm(office, who):
    return text(office.dms(who)[-1])


def dm_counts(office, people):
    return [len(office.dms(who)) for who in people]


def pinged(message):
    return {user.id for user in message.mentions}


def notices(office):
    """The channel's messages that stand in for a DM."""
    return [one for one in office.messages() if "could not send" in one.content]
