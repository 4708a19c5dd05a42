"""Things to press. A form gives them focus and input."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

import pygame
from pygame import Rect

from game.ui.canvas import Canvas
from game.ui.motion import Pulse
from game.ui.pictures import LEFT, Glow, Panel, Sheet, icon
from game.ui.text import Text
from game.ui.theme import CENTRE_X, Point, Role

T = TypeVar("T")


def box(x: float, y: float, width: float, height: float) -> Rect:
    """A rectangle by its centre."""
    return Rect(x - width / 2, y - height / 2, width, height)


def step_through(options: Sequence[T], current: T, step: int) -> T:
    """The next or the previous option, wrapping round."""
    index = options.index(current) + step if current in options else 0
    return options[index % len(options)]


class Widget:
    sideways = False  # whether left and right change it, rather than move the focus

    def __init__(self, rect: Rect) -> None:
        self.rect = rect
        self.pop = Pulse(0.2)

    def press(self, at: Point | None) -> None:
        """Confirmed, or clicked at a point."""
        raise NotImplementedError

    def adjust(self, step: int) -> None:
        raise NotImplementedError

    def draw(self, canvas: Canvas, focused: bool) -> None:
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class _ButtonFace:
    label: str
    width: int
    height: int
    focused: bool

    def paint(self, scale: float) -> pygame.Surface:
        sheet = Sheet((self.width + 48, self.height + 48), scale)
        middle = self.width / 2 + 24, self.height / 2 + 24
        fill, border, ink = (
            (Role.ACCENT, Role.HIGHLIGHT, Role.ON_LIGHT)
            if self.focused
            else (Role.CONTROL, Role.CONTROL_EDGE, Role.TEXT)
        )
        if self.focused:
            sheet.put(Glow(self.width, self.height, Role.POINTS, strength=0.8), middle)
        sheet.put(Panel(self.width, self.height, fill, border, depth=7), middle)
        size = min(40, self.height * 0.56)
        sheet.put(Text(self.label, size, ink, bold=True, max_width=self.width - 48), middle)
        return sheet.surface


class Button(Widget):
    def __init__(self, label: str, rect: Rect, on_press: Callable[[], object]) -> None:
        super().__init__(rect)
        self.label = label
        self._on_press = on_press

    def press(self, at: Point | None) -> None:
        self._on_press()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        face = _ButtonFace(self.label, *self.rect.size, focused)
        canvas.draw(face, self.rect.center, scale=1 + 0.06 * self.pop.bump)


def button_row(actions: Mapping[str, Callable[[], object]], y: float, width: float) -> list[Button]:
    """Buttons side by side, centred on the stage."""
    first = CENTRE_X - (len(actions) - 1) * (width + 30) / 2
    return [
        Button(label, box(first + index * (width + 30), y, width, 76), action)
        for index, (label, action) in enumerate(actions.items())
    ]


def button_column(actions: Mapping[str, Callable[[], object]], middle: float) -> list[Button]:
    """Buttons one under another, centred on a height."""
    first = middle - (len(actions) - 1) * 41
    return [
        Button(label, box(CENTRE_X, first + index * 82, 520, 66), action)
        for index, (label, action) in enumerate(actions.items())
    ]


class Chooser(Widget, Generic[T]):
    """One of several values, between two arrows. With a label it is a row of a settings list."""

    sideways = True

    def __init__(
        self,
        label: str,
        rect: Rect,
        options: Callable[[], dict[T, str]],
        get: Callable[[], T],
        put: Callable[[T], object],
    ) -> None:
        super().__init__(rect)
        self.label = label
        self._options, self._get, self._put = options, get, put

    @property
    def field(self) -> Rect:
        """The part that shows the value."""
        rect = self.rect
        return Rect(rect.centerx - 10, rect.y, rect.w // 2, rect.h) if self.label else rect

    @property
    def words(self) -> str:
        return self._options().get(self._get(), "")

    def press(self, at: Point | None) -> None:
        on_left_arrow = at and 0 < at[0] - self.field.left < self.field.width * 0.3
        self.adjust(-1 if on_left_arrow else 1)

    def adjust(self, step: int) -> None:
        self._put(step_through(list(self._options()), self._get(), step))

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect, field = self.rect, self.field
        draw_row(canvas, rect, focused)
        size = 34 if self.label else 28
        if self.label:
            label = Text(self.label, size, max_width=field.left - rect.left - 36)
            canvas.draw(label, (rect.left + 30, rect.centery), LEFT)
        colour = Role.ACCENT if focused else Role.TEXT
        value = Text(self.words, size, colour, bool(self.label), max_width=field.width - 66)
        canvas.draw(value, field.center, scale=1 + 0.12 * self.pop.bump)
        draw_arrows(canvas, field, Role.ACCENT if focused else Role.MUTED)


def draw_arrows(canvas: Canvas, rect: Rect, colour: str) -> None:
    canvas.draw(icon("arrow", 24, colour, mirrored=True), (rect.left + 18, rect.centery))
    canvas.draw(icon("arrow", 24, colour), (rect.right - 18, rect.centery))


def draw_row(canvas: Canvas, rect: Rect, focused: bool) -> None:
    fill, border = (Role.CONTROL, Role.ACCENT) if focused else (Role.ROW, None)
    canvas.draw(Panel(*rect.size, fill, border, radius=22, line=4), rect.center)


def draw_progress(canvas: Canvas, left: Point, progress: float) -> None:
    canvas.draw(Panel(400, 16, Role.CONTROL), left, LEFT)
    canvas.draw(Panel(16 + round(384 * progress), 16, Role.ACCENT), left, LEFT)
