"""The fruit characters and their moods."""

from typing import Literal

from game.match.players import CHARACTERS
from game.ui.pictures import Art

Mood = Literal["calm", "blink", "happy", "ouch", "taunt"]


def portrait(character: str, size: float, mood: Mood = "calm") -> Art:
    return Art(f"characters/{character}-{mood}", size)


def idle_mood(character: str, clock: float) -> Mood:
    """Calm, with a blink now and then; no two characters blink in step."""
    period = 3.1 + 0.37 * CHARACTERS.index(character)
    return "blink" if clock % period > period - 0.14 else "calm"
