"""Whether the database has parties that need the token."""

from partydice.envfile import SettingsProblem
from partydice.settings import Settings
from service.store.schema import count_rows


def discord_parties(settings: Settings) -> int:
    return count_rows(settings.database, "tables WHERE guild > 0")


def require_no_discord_parties(settings: Settings) -> None:
    """Their draws and reminders would fall due with nobody told."""
    if number := discord_parties(settings):
        raise SettingsProblem(
            f"{settings.database} holds parties in Discord ({number}), "
            f"and {settings.why_no_token()}. "
            "So that none of their deadlines passes unseen, partydice does not start.\n"
            "Give it the token with ./run setup (or partydice setup). For parties without Discord "
            "alone, set DATABASE_PATH to a new file."
        )
