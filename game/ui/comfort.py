"""How the player wants things to look. The toolkit's primitives read it, so scenes needn't."""

from dataclasses import dataclass

from game.ui.theme import CREAM, INK, LILAC, PLUM, WHITE


@dataclass
class Comfort:
    reduced_motion: bool = False
    larger_text: bool = False
    high_contrast: bool = False


COMFORT = Comfort()

_STRONGER = {INK: "#000000", PLUM: "#1c1030", LILAC: WHITE, CREAM: WHITE}


def in_contrast(colour: str) -> str:
    return _STRONGER.get(colour, colour) if COMFORT.high_contrast else colour
