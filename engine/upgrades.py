"""Old states and events, brought up to today's version. It is done here and nowhere else.

Each step works on plain JSON and names no class, so that it keeps working as the classes change.
"""

from collections.abc import Iterator, Mapping, Set
from typing import Any, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

Json: TypeAlias = dict[str, Any]


class Saved(Struct, frozen=True):
    """A table as the database holds it."""

    kind: str
    version: int
    table: Json
    events: Mapping[int, Json]
    """Those in the outbox, by row."""
    public_texts: Mapping[str, str]
    written: Set[tuple[int, str]]
    """The owner and field of every text."""


def upgrade(saved: Saved) -> Saved:
    for step in _STEPS[saved.version - 1 :]:
        saved = replace(step(saved), version=saved.version + 1)
    return saved


def _to_version_2(saved: Saved) -> Saved:
    """A party's guests, draw and post move into an exchange, and its pairs become parcels."""
    if saved.kind != "giftdice":
        return saved
    old = saved.table["game"]
    exchange = _exchange_2(saved)
    guests = {guest["player"]: guest for guest in exchange["people"]}
    events = {row: _event_2(event, guests) for row, event in saved.events.items()}
    game = {"exchange": exchange} | {key: old[key] for key in ("options", "phase") if key in old}
    if ring := game.get("phase", {}).get("ring"):
        # The count of a gift's journey gives way to who started with it.
        parcels = [[*parcel[:4], parcel[2]] for parcel in ring["parcels"]]
        game["phase"] = game["phase"] | {"ring": ring | {"parcels": parcels}}
    return replace(saved, table=saved.table | {"game": game}, events=events)


def _exchange_2(saved: Saved) -> Json:
    old, table = saved.table["game"], saved.table
    phase, draw = old.get("phase", {}).get("type", "Lobby"), old.get("draw")
    progress = {"Lobby": "called_off" if "ending" in table else "open", "Done": "played"}
    kinds = {"pile": [], "draw": ["gag"], "double": ["gag", "ordinary"]}[old["mode"]]
    parcels = [*_drawn_parcels_2(old, kinds), *(_prizes_2(old) if phase == "Done" else ())]
    exchange = {
        "kinds": kinds,
        "has_game": True,
        "progress": progress.get(phase, "playing"),
        "people": [_guest_2(saved, player, phase, parcels) for player in old.get("guests", ())],
        "drawn": draw is not None,
        "obstacle": draw and draw.get("obstacle"),
        "parcels": sorted(parcels, key=lambda parcel: (parcel["kind"], parcel["giver"])),
    }
    # Leaving in mid-game used to break two Secret Santa pairs.
    if exchange["progress"] in ("playing", "played") and "ordinary" in kinds:
        exchange["needs_repair"] = True
    if old.get("date") is not None:
        exchange["date"] = {
            "instant": old["date"],
            "spelled": saved.public_texts.get("date") or f"<t:{round(old['date'])}:F>",
        }
    kept = ["exclusions", "avoid", "questions", "host_reminded_at"]
    kept += ["next_reminder"] if exchange["progress"] == "open" else []
    if exchange["progress"] == "called_off" and "questions" in old:
        old = old | {"questions": [one for one in old["questions"] if one[5] is None]}
    return exchange | {key: old[key] for key in kept if key in old}


def _guest_2(saved: Saved, player: int, phase: str, parcels: list[Json]) -> Json:
    old = saved.table["game"]
    late = player in old.get("latecomers", ())
    santa_of = [one for one in parcels if (one["kind"], one["giver"]) == ("ordinary", player)]
    return {
        "player": player,
        "latecomer": late,
        "may_wrap_late": late and phase in ("Collect", "QuickCollect", "Swap"),
        "wrapped": player in old.get("wrapped", ()),
        "has_wishlist": (player, "wishlist") in saved.written,
        "has_address": (player, "note") in saved.written,
        "muted": player in old.get("muted", ()),
        "informed": player in (old.get("draw") or {}).get("informed", ()),
        "known": [parcel["receiver"] for parcel in santa_of],
    }


def _drawn_parcels_2(old: Json, kinds: list[str]) -> Iterator[Json]:
    draw = old.get("draw") or {"names": []}
    drawn = set(old.get("guests", ())) - set(old.get("latecomers", ()))
    started = old.get("phase", {}).get("type", "Lobby") != "Lobby"
    for kind, pairs in zip(kinds, draw["names"], strict=False):
        for giver, receiver in pairs:
            parcel = {"kind": kind, "giver": giver, "receiver": receiver}
            parcel["read"] = giver in draw.get("read", ())
            if kind == "gag":
                parcel["wrapped"] = giver in old.get("wrapped", ())
            else:
                parcel |= _marks_2(old, kind, giver, receiver)
            posted = parcel.get("sent") or parcel.get("received")
            # The repair that follows drops a broken pair, and tells those whom that concerns.
            broken_in_play = kind == "ordinary" and started and {giver, receiver} & drawn
            if {giver, receiver} <= drawn or broken_in_play or (posted and receiver):
                yield parcel


def _prizes_2(old: Json) -> Iterator[Json]:
    ring = old["phase"]["ring"]
    bringers = {gift: bringer for gift, bringer, *_ in ring["parcels"]}
    for winner, gifts, *_ in ring["seats"]:
        for giver in (bringers[gift] for gift in gifts):
            if giver != winner and min(giver, winner) > 0:
                parcel = {"kind": "prize", "giver": giver, "receiver": winner}
                yield parcel | _marks_2(old, "gag", giver, winner)


def _marks_2(old: Json, kind: str, giver: int, receiver: int) -> Json:
    return {
        "sent": [kind, giver, receiver] in old.get("sent", ()),
        "received": [kind, receiver] in old.get("received", ()),
    }


def _event_2(event: Json, guests: Mapping[int, Json]) -> Json:
    """A DM about a change becomes news, which is noted on its reader in `guests`."""
    match event["type"]:
        case "Reminder":
            return {"type": "Reminder", "to": event["to"]}
        case "Finished":
            recap = {key: v for key, v in event["recap"].items() if key != "longest_journey"}
            return event | {"recap": recap}
        case "DrawStuck":
            return {"type": "ForHost", "to": event["to"], "topic": "gaps"}
        case "Reassigned":
            topics = event["kinds"]
        case "WishlistChanged":
            topics = ["wishlist"]
        case "NoteChanged":
            topics = ["address"]
        case _:
            return event
    guest = guests.get(event["to"], {})
    guest["untold"] = guest["unseen"] = sorted({*guest.get("untold", ()), *topics})
    return {"type": "News", "to": event["to"], "urgent": event["type"] == "Reassigned"}


def _to_version_3(saved: Saved) -> Saved:
    return _exchange_3(_not_your_own_3(_table_3(saved)))


def _table_3(saved: Saved) -> Saved:
    """Co-hosts keep their controls, and get DMs again once they have agreed to."""
    guests = saved.table["game"].get("exchange", {}).get("people", ())
    added = {
        "asked_to_host": saved.table.get("cohosts", []),
        "removed": [guest["player"] for guest in guests if guest.get("removed")],
    }
    return replace(saved, table=saved.table | added)


def _not_your_own_3(saved: Saved) -> Saved:
    """A game keeps the option as it was, but does not hand the old default on to the next."""
    game = saved.table["game"]
    if saved.kind != "giftdice" or game["options"].get("not_your_own"):
        return saved
    game = game | {"options": game["options"] | {"not_your_own": False}, "off_by_default": True}
    return replace(saved, table=saved.table | {"game": game})


def _exchange_3(saved: Saved) -> Saved:
    """A time to answer becomes a countdown, and the hosts' totals stop following the pairs."""
    game = saved.table["game"]
    if (old := game.get("exchange")) is None:
        return saved
    guests = {one["player"] for one in old.get("people", ()) if one.get("present", True)}
    untold = {event["to"] for event in saved.events.values() if event["type"] == "News"}
    changed = {
        key: [_parcel_3(parcel, guests, untold) for parcel in old.get(key, ())]
        for key in ("parcels", "replacements")
    }
    posted = [one for some in changed.values() for one in some if one["kind"] != "gag"]
    counted = {
        one[end]
        for one in posted
        for end in ("giver", "receiver")
        if one["kind"] == "ordinary" and one[end] > 0
    }
    people = [
        one | {"still_counted": one["player"] in counted - guests} for one in old.get("people", ())
    ]
    newest = {(one["kind"], one["receiver"]): one for one in posted if one["receiver"] in guests}
    all_arrived = bool(newest) and all(one.get("received") for one in newest.values())
    exchange = old | changed | {"people": people, "all_arrived": all_arrived}
    return replace(saved, table=saved.table | {"game": game | {"exchange": exchange}})


def _parcel_3(old: Json, guests: Set[int], untold: Set[int]) -> Json:
    parcel = {key: value for key, value in old.items() if key != "offered_at"}
    asked, at = old["receiver"], old.get("offered_at")
    if old.get("missed"):
        asked, at = old["giver"], old["reports"][-1]
    if at is not None:
        day_ends = None if asked in untold else at + 86400
        parcel["countdown"] = {"days": 3, "asked_at": at, "day_ends": day_ends}
    return parcel | {"abandoned": bool(old.get("lost")) and old["receiver"] not in guests}


_STEPS = (_to_version_2, _to_version_3)
VERSION = len(_STEPS) + 1
