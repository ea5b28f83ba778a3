"""The souvenir of a game: who won what, and the awards."""

from bot.tables import Refused
from cogs.art.souvenir import Tile
from cogs.exchange import controls, souvenir
from cogs.giftdice import labels, recap
from cogs.table.click import Click
from cogs.table.components import alphabetical
from cogs.table.control_ids import bare
from engine.giftdice import PartyView
from engine.giftdice.view import Over
from engine.table import Reason, Refusal


async def show_souvenir(click: Click[PartyView]) -> None:
    context = await click.onlooker_context()
    if not isinstance(over := context.game.phase, Over):
        raise Refused(Refusal(Reason.NOT_NOW))
    say, reveals = context.say, over.reveals
    brought = await labels.contents(context, [one.bringer for one in reveals])
    known = await labels.described(context, brought)
    inside = {one.gift: brought[one.bringer] for one in reveals}

    async def tiles(name: souvenir.Naming) -> souvenir.Tiles:
        guests = [
            Tile(
                one.gift,
                name(one.holder),
                brought[one.bringer],
                say("souvenir-from", name=name(one.bringer)) if one.bringer in known else "",
            )
            for one in sorted(reveals, key=lambda one: alphabetical(context.label(one.holder)))
        ]
        awards = recap.awards_of(context, over, inside, lambda _, player: name(player))
        return guests, [Tile(one.parcel, one.title, one.gift, one.detail) for one in awards]

    await souvenir.send(click, await souvenir.picture(context, tiles))


ROUTES = (bare(controls.Souvenir, show_souvenir),)
