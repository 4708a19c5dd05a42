"""The fruit characters and their moods."""

from typing import Literal

from game.ui.pictures import Art

Mood = Literal["calm", "blink", "happy", "ouch"]

COLOURS = {
    "mango": "#ffb52e",
    "kiwi": "#93d94e",
    "coco": "#d9ae86",
    "lychee": "#ff8fb8",
    "pineapple": "#ffe14d",
    "fig": "#b894ff",
    "melon": "#ff6b6b",
    "banana": "#5fd6d0",
}


def portrait(character: str, size: float, mood: Mood = "calm") -> Art:
    return Art(f"characters/{character}-{mood}", size)


def idle_mood(character: str, clock: float) -> Mood:
    """Calm, with a blink now and then; no two characters blink in step."""
    period = 3.1 + 0.37 * list(COLOURS).index(character)
    return "blink" if clock % period > period - 0.14 else "calm"
