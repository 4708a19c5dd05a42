"""The opponents. A bot is given a seat's view and nothing else."""

from game.ai.levels import LEVELS, Bot, make_bot

__all__ = ["LEVELS", "Bot", "make_bot"]
