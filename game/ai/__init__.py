"""The opponents. A bot is given a seat's view and nothing else."""

from game.ai.levels import BOTS, LEVELS, Bot, make_bot
from game.ai.rivals.ladder import RIVALS

__all__ = ["BOTS", "LEVELS", "RIVALS", "Bot", "make_bot"]
