"""The weeks around a party: the invitation, the draw, wishlists, questions and the post."""

from collections.abc import Mapping

from cogs.giftdice.organising import (
    asking,
    drawing,
    exclusions,
    inviting,
    panel,
    post,
    secret,
    settings,
    writing,
)
from cogs.giftdice.organising.dms import write
from cogs.giftdice.organising.drawing import before_joining, names_drawn
from cogs.giftdice.organising.inviting import invitation
from cogs.giftdice.organising.panel import host_panel
from cogs.giftdice.organising.wording import explain
from cogs.table import joining
from cogs.table.presenter import Handler
from engine.giftdice import PartyView

__all__ = ["VERBS", "before_joining", "explain", "host_panel", "invitation", "names_drawn", "write"]

VERBS: Mapping[str, Handler[PartyView]] = {
    "draw": drawing.draw,
    "secret": secret.show_secret,
    "favourite": secret.favourite,
    "sent": post.sent,
    "received": post.received,
    "not-received": post.not_received,
    "wrap": writing.wrap,
    "wrap-set": writing.wrap_set,
    "no-photo": writing.no_photo,
    "wishes": writing.wishes,
    "wishes-set": writing.wishes_set,
    "questions": asking.questions,
    "ask": asking.ask,
    "ask-set": asking.ask_set,
    "answer": asking.answer,
    "answer-set": asking.answer_set,
    "mute": asking.mute,
    "remind": panel.remind,
    "who-wrapped": panel.who_wrapped,
    "details": settings.details,
    "details-set": settings.details_set,
    "options": settings.options,
    "options-set": settings.options_set,
    "mode": settings.mode,
    "mode-to": settings.mode_to,
    "start": inviting.start,
    "start-now": joining.start,
    "faster": settings.speed_up,
    "faces": settings.faces,
    "preset": settings.preset,
    "face": settings.face,
    "face-set": settings.face_set,
    "exclusions": exclusions.show_exclusions,
    "household": exclusions.household,
    "mutual": exclusions.mutual,
    "one-way": exclusions.one_way,
    "one-way-to": exclusions.one_way_to,
    "lift": exclusions.lift,
    "lift-now": exclusions.lift_now,
}
