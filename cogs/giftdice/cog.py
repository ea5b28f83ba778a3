"""`/giftdice`."""

from bot.app import PartyBot


async def setup(bot: PartyBot) -> None:
    """Gift Dice has no commands yet."""
