"""The ending: what has changed hands since the opening, the evening's awards, and the souvenir."""

from collections.abc import Iterator, Mapping
from functools import partial

from engine.giftdice import Gift, PartyView
from engine.giftdice.events import Finished
from engine.giftdice.state import LastMove
from engine.giftdice.view import Over
from engine.table import Reason, Refusal
from service.errors import Refused
from ui.art.names import drawn_name
from ui.art.souvenir import Tile
from ui.core.click import Click
from ui.core.components import alphabetical
from ui.core.context import Context
from ui.core.controls import Controls
from ui.core.layout import CARD_LIMIT, pages
from ui.core.messages import Card, Message, Picture
from ui.core.text import Text, bold, clip, concat, lines
from ui.exchange.ending import souvenir
from ui.giftdice import labels
from ui.giftdice.gift_cards import GOLD
from ui.giftdice.pictures import Award, RecapScene, draw_recap

_GIFT_LENGTH = 80

controls = Controls()


async def finish(context: Context[PartyView], event: Finished) -> list[Message]:
    brought = await labels.contents(context, [one.bringer for one in event.reveals])
    inside = {one.gift: clip(brought[one.bringer], _GIFT_LENGTH) for one in event.reveals}
    moves = [_last_move(context, move, inside) for move in event.last_moves]
    title = context.say.plain("last-moves-title")
    changes = [Message(cards=[Card(page, GOLD, title)]) for page in pages(moves, CARD_LIMIT)]
    awards = tuple(awards_of(context, event, inside, context.name))
    drawn = tuple(awards_of(context, event, inside, partial(drawn_name, context)))
    return [*changes, _recap(context, awards, drawn)] if awards else changes


def _last_move(context: Context[PartyView], move: LastMove, inside: Mapping[Gift, str]) -> Text:
    say = context.say
    gift = inside[move.gift] if move.gift in inside else labels.parcel(say, move.gift)
    key = f"last-move-{move.cause}" if move.winner else "last-move-gone"
    return say(key, gift=gift, name=context.name(move.loser), other=context.name(move.winner))


def awards_of(
    context: Context[PartyView],
    event: Finished | Over,
    inside: Mapping[Gift, str],
    name: souvenir.Naming,
) -> Iterator[Award]:
    say, recap = context.say, event.recap
    if stolen := recap.most_stolen:
        detail = say.part("award-stolen", "detail", number=stolen.count)
        yield Award(say.plain("award-stolen"), stolen.gift, inside[stolen.gift], detail)
    won = {one.holder: one.gift for one in event.reveals}
    for key, feat in (("award-took", recap.took_most), ("award-gave", recap.gave_most)):
        if feat:
            detail = say.part(key, "detail", number=feat.count)
            yield Award(say.plain(key), won[feat.player], name(feat.player), detail)
    holders = {one.gift: one.holder for one in event.reveals}
    for key, gifts in (("award-found", recap.found_their_person), ("award-home", recap.came_home)):
        if gifts:
            detail = say.part(key, "detail", name=name(holders[gifts[0]]))
            yield Award(say.plain(key), gifts[0], inside[gifts[0]], detail)
            return


def _recap(
    context: Context[PartyView], awards: tuple[Award, ...], drawn: tuple[Award, ...]
) -> Message:
    title = context.say.plain("recap-title")
    told = (concat("🏆 ", bold(f"{one.title}:"), f" {one.gift} ({one.detail})") for one in awards)
    alt = " ".join(f"{award.title}: {award.gift} ({award.detail})." for award in awards)
    picture = Picture(
        "recap.png", alt, partial(draw_recap, RecapScene(title, drawn, context.is_plain))
    )
    return Message(cards=[Card(lines(*told), GOLD, title)], pictures=[picture])


@controls.instead_of(souvenir.show)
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
                say.plain("souvenir-from", name=name(one.bringer)) if one.bringer in known else "",
            )
            for one in sorted(reveals, key=lambda one: alphabetical(context.name(one.holder)))
        ]
        awards = awards_of(context, over, inside, name)
        return guests, [Tile(one.parcel, one.title, one.gift, one.detail) for one in awards]

    await souvenir.send(click, await souvenir.picture(context, tiles))
