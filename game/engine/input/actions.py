"""The vocabulary of input."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.common.devices import Device


class Style(Enum):
    """Which set of button prompts fits a device."""

    MOUSE = auto()
    KEYBOARD = auto()
    XBOX = auto()
    PLAYSTATION = auto()
    NINTENDO = auto()
    PLAIN = auto()  # a pad that was set up by hand, whose labels are unknown


DESK_STYLES = Style.MOUSE, Style.KEYBOARD


class Action(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()
    RECALL = auto()
    HINT = auto()
    LOOK = auto()
    PAUSE = auto()
    FULL_SCREEN = auto()
    PICK = auto()  # a button that counts only by its spot
    UNBOUND = auto()  # a key or a button that does nothing
    WIRE = auto()  # any press on a pad that has yet to be set up
    RESET = auto()  # Esc or Start, held for long
    POINT = auto()
    PRESS = auto()
    RELEASE = auto()
    TEXT = auto()
    ERASE = auto()
    PASTE = auto()
    LAUGH = auto()
    GROAN = auto()
    TAUNT = auto()


REACTIONS = (Action.LAUGH, Action.GROAN, Action.TAUNT)
DIRECTIONS = {
    Action.UP: (0, -1),
    Action.DOWN: (0, 1),
    Action.LEFT: (-1, 0),
    Action.RIGHT: (1, 0),
}

_DIAMOND = Action.DOWN, Action.RIGHT, Action.LEFT, Action.UP
# SDL reports Nintendo's buttons by their labels, which lie the other way round.
_NINTENDO_DIAMOND = Action.RIGHT, Action.DOWN, Action.UP, Action.LEFT


def face_buttons(style: Style) -> dict[str, Action]:
    """Where each of a pad's face buttons lies, as a direction, by its name."""
    ways = _NINTENDO_DIAMOND if style is Style.NINTENDO else _DIAMOND
    return dict(zip("abxy", ways, strict=True))


class Spot(NamedTuple):
    """Where a button lies. A device has two diamonds of four, one for each hand.

    On the left are the d-pad, or the W, A, S and D keys. On the right are the face buttons, or the
    arrow keys.
    """

    way: Action  # a direction
    on_left: bool


@dataclass(frozen=True, slots=True)
class Input:
    device: Device
    action: Action
    pos: tuple[float, float] = (0, 0)  # of the mouse, in canvas units
    text: str = ""  # what was typed; on other actions, set if their key also types
    composing: bool = False  # the text is an input method's, and not final yet
    repeated: bool = False  # by a button that is held
    spot: Spot | None = None  # whatever the button has been set to do
    control: str = ""  # the name of the key, the button or the wire; a stick has none

    @property
    def page_turn(self) -> int:
        """-1 or 1 for a shoulder button that has its usual job, and otherwise 0."""
        ways = {"leftshoulder": -1, "rightshoulder": 1}
        return ways.get(self.control, 0) if self.action is Action.LOOK else 0
