"""The twists' emblems."""

from game.rules import Twist
from game.ui.pictures import Art


def emblem(twist: Twist, size: float) -> Art:
    return Art(f"twists/{twist}", size)
