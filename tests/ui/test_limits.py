"""Every message, form and picture, with every limit reached at once, in every language.

`limits/parties.py` plays each game at its largest. `limits/inspector.py` reads all that is shown
and presses all that is offered, so a new message or control is checked without being listed.
"""

import pytest

from tests.ui.limits import parties, product
from tests.ui.limits.inspector import NEED_DISCORD, Inspector, typed

NOT_REACHED = {
    *NEED_DISCORD,
    # Only `big-screen` offers these.
    *("replace-link", "replace-link-now"),
    # These need another game in the database: the server's last party, or a full race.
    *("reuse", "own-table"),
    # A game that cannot be read has no names or texts to show.
    "erase-unreadable",
    # It follows a date with two meanings. The longest text is no date at all.
    "date-choice",
    # Only the reply to `new` offers these.
    *("budget-and-date", "budget-and-date-set"),
    # It follows an amount with two meanings.
    "expense-is",
    # Only a guest's page offers these.
    *("im-back", "mail", "mail-set"),
    # A list is kept in the database, so `tests/web/test_add_guests.py` has its limits.
    *("correct-listed", "correct-listed-set", "list-uses", "list-discard", "add-them"),
    *("invitations", "invitation-of", "mail-again", "mail-again-now"),
}


@pytest.fixture(scope="module")
def inspected():
    """Each party is played once, whichever test asks for it first."""
    return {}


@pytest.fixture
def inspect(office, monkeypatch, inspected):
    async def inspect(party):
        if party not in inspected:
            eye = Inspector()
            with monkeypatch.context() as patches:
                product.remember_results(patches)
                product.replace_texts(patches, typed)
                product.watch_cuts(patches, eye.note_cut)
                await party(eye, office.bot)
                eye.draw()
            inspected[party] = eye
        return inspected[party]

    return inspect


@pytest.mark.parametrize("party", parties.ALL)
async def test_all_is_shown_whole_and_within_discords_limits(inspect, party):
    problems = (await inspect(party)).problems
    assert not problems, "\n".join(f"{problem} ({where})" for problem, where in problems.items())


async def test_the_parties_reach_every_event_and_control(inspect, office):
    """If this fails for something new, have one of the parties bring it about."""
    reached = {name for party in parties.ALL for name in (await inspect(party)).reached}
    missed = product.all_there_is(office.bot) - reached
    assert missed == NOT_REACHED, " ".join(sorted(missed ^ NOT_REACHED))
