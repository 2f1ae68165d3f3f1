"""The curators' pages that show the game's own data. `game.admin_site` holds them all together."""

from game.admin import history, reports, schedule

__all__ = ["history", "reports", "schedule"]
