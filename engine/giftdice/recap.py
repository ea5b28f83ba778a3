"""Who has what, and the evening's awards. They count choices, never passes."""

from engine.giftdice.events import Feat, Highest, Recap, Reveal
from engine.giftdice.state import Ring

_FEAT_FROM = 2


def reveals(ring: Ring) -> tuple[Reveal, ...]:
    parcels = {parcel.gift: parcel for parcel in ring.parcels}
    return tuple(
        Reveal(gift, seat.player, parcels[gift].bringer, parcels[gift].chosen_for)
        for seat in ring.seats
        for gift in seat.gifts
    )


def recap(ring: Ring) -> Recap:
    shown = reveals(ring)
    stolen = (Highest(parcel.gift, parcel.stolen) for parcel in ring.parcels if parcel.stolen)
    return Recap(
        most_stolen=max(stolen, key=lambda one: one.count, default=None),
        came_home=tuple(one.gift for one in shown if one.holder == one.bringer),
        found_their_person=tuple(one.gift for one in shown if one.holder == one.chosen_for),
        took_most=_greatest([Feat(seat.player, seat.took) for seat in ring.seats]),
        gave_most=_greatest([Feat(seat.player, seat.gave) for seat in ring.seats]),
    )


def _greatest(feats: list[Feat]) -> Feat | None:
    notable = (feat for feat in feats if feat.count >= _FEAT_FROM)
    return max(notable, key=lambda feat: feat.count, default=None)
