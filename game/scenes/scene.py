"""What every scene is. A scene names where to go next; the manager takes it there."""

from enum import Enum, auto

from game.controls.actions import Action, Device, Input
from game.scenes.context import Context
from game.scenes.seating import Seating
from game.ui.canvas import Canvas
from game.ui.form import Form
from game.ui.motion import arrival
from game.ui.prompts import Prompt
from game.ui.text import Text
from game.ui.theme import CENTRE_X, Role
from game.words import _


class Route(Enum):
    MENU = auto()
    SETUP = auto()
    DEAL = auto()
    DISCARD = auto()
    PLAY = auto()
    SCORE = auto()
    PODIUM = auto()
    PAUSE = auto()
    HELP = auto()
    SETTINGS = auto()
    SHEET = auto()
    LAST_TRICK = auto()
    PLAYERS = auto()
    CLAIM = auto()
    REVIEW = auto()
    STATISTICS = auto()
    ATTRACT = auto()
    REWORD = auto()  # remakes the scenes below this one, in another language
    TABLE = auto()  # whichever scene the game's phase calls for
    BACK = auto()  # closes an overlay
    QUIT = auto()


class Scene:
    overlay = False
    prompts_in_column = False
    seating: Seating | None = None  # while seats are being arranged

    def __init__(self, context: Context) -> None:
        self.context = context
        self.age = 0.0
        self.destination: Route | Scene | None = None

    @property
    def name(self) -> str:
        return type(self).__name__.removesuffix("Scene").lower()

    @property
    def prompt_device(self) -> Device | None:
        """Whose buttons the prompts show, if not those of the device last used."""
        return None

    @property
    def still(self) -> bool:
        """Whether, once it has settled, it changes only with input, and so needn't be redrawn."""
        return self.overlay

    @property
    def summary(self) -> str:
        """What is going on, in words that every phone may be shown."""
        return _("Paused")

    @property
    def takes_moves(self) -> bool:
        return False

    @property
    def can_carry_on(self) -> bool:
        return False

    def carry_on(self) -> None:
        """Do the obvious next thing, for a table where everyone holds a phone."""

    def go(self, destination: "Route | Scene") -> None:
        self.destination = destination

    def handle(self, event: Input) -> None:
        raise NotImplementedError

    def update(self, dt: float) -> None:
        self.age += dt

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_under_overlay(self, canvas: Canvas) -> None:
        self.draw(canvas)

    def prompts(self) -> list[Prompt]:
        raise NotImplementedError

    def cover(self) -> None:
        """An overlay is about to open over this scene."""

    def close(self) -> None:
        """The scene is being left for good."""

    def draw_title(self, canvas: Canvas, title: str, y: float = 96, width: float = 1500) -> None:
        at = CENTRE_X, y - 30 * (1 - arrival(self.age))
        canvas.draw(
            Text(title, 72, Role.ACCENT, bold=True, max_width=width, outline=Role.OUTLINE), at
        )


class FormScene(Scene):
    """A scene that is worked through a form of widgets."""

    form: Form

    def handle(self, event: Input) -> None:
        if event.action in (Action.BACK, Action.PAUSE):
            self.context.sound.play("back")
            self.back()
        else:
            self.form.handle(event)

    def back(self) -> None:
        self.go(Route.BACK)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.form.update(dt)

    def prompts(self) -> list[Prompt]:
        return [(Action.CONFIRM, _("Select")), (Action.BACK, _("Back"))]
