"""Last year's pairs belong to the server where they were drawn."""

from tests.ui.exchange.steps import drawn, exchange, finish


async def draw_again(office, host, guests):
    await office.slash(host, "giftdice new", mode="draw")
    for guest in guests:
        await office.click(guest, "Join")
    await office.click(host, "Draw names")
    return await exchange(office)


async def test_last_years_pairs_are_avoided_on_their_own_server_and_on_no_other(office):
    host, guests = await drawn(office, 4)
    await finish(office, host)
    assert len((await draw_again(office, host, guests)).avoid) == 4

    office.guild = office.env.create_guild()
    office.channel = office.guild.create_text_channel("party")
    host, *guests = (office.guild.add_member(who.user) for who in (host, *guests))
    elsewhere = await draw_again(office, host, guests)
    assert (elsewhere.drawn, elsewhere.avoid) == (True, ())
