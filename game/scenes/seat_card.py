"""One seat in the set-up: its character, its name and who plays it."""

import math
from collections.abc import Callable

from pygame import Rect

from game.ai import LEVELS
from game.controls.actions import Input
from game.match.lineup import Lineup
from game.match.seats import CHARACTERS, MAX_NAME_LENGTH, Seat
from game.table.characters import COLOURS, idle_mood, portrait
from game.table.names import level_name
from game.ui.canvas import Canvas
from game.ui.form import Form
from game.ui.name_pad import NamePad
from game.ui.pictures import Glow, Panel
from game.ui.sound import Sound
from game.ui.text import Text
from game.ui.theme import CREAM, GOLD, GRAPE, INK, LILAC, PLUM, WHITE, Point
from game.ui.widgets import Button, Chooser, Widget, box, draw_arrows
from game.words import _


class _PortraitChooser(Chooser[str]):
    clock = 0.0

    def draw(self, canvas: Canvas, focused: bool) -> None:
        character, (x, y) = self._get(), self.rect.center
        if focused:
            canvas.draw(Panel(*self.rect.size, GRAPE, GOLD, radius=22, line=4), (x, y))
        size = min(190, self.rect.width - 44)
        canvas.draw(Panel(size * 0.84, size * 0.84, COLOURS[character]), (x, y + 4))
        mood = "happy" if focused else idle_mood(character, self.clock)
        hop = 18 * self.pop.bump + 3 * math.sin(self.clock * 3 + x)
        canvas.draw(portrait(character, size, mood), (x, y - hop))
        draw_arrows(canvas, self.rect, GOLD if focused else LILAC)


class _NameButton(Button):
    def draw(self, canvas: Canvas, focused: bool) -> None:
        fill, border = (GRAPE, GOLD) if focused else (PLUM, None)
        canvas.draw(Panel(*self.rect.size, fill, border, radius=22, line=4), self.rect.center)
        name = Text(self.label, 36, GOLD if focused else CREAM, True, self.rect.width - 20)
        canvas.draw(name, self.rect.center)


class SeatCard(Widget):
    def __init__(
        self, sound: Sound, lineup: Lineup, index: int, rect: Rect, on_open: Callable[[], None]
    ) -> None:
        super().__init__(rect)
        self._sound, self._lineup, self.index, self._on_open = sound, lineup, index, on_open
        self.open = False
        self.name_pad: NamePad | None = None
        x, width = rect.centerx, rect.width - 16
        self._portrait = _PortraitChooser(
            "",
            box(x, rect.top + 162, width, 216),
            lambda: dict.fromkeys(CHARACTERS, ""),
            lambda: self.seat.character,
            lambda character: lineup.set_character(index, character),
        )
        self._name = _NameButton("", box(x, rect.top + 306, width, 60), self._enter_name)
        player: Chooser[str | None] = Chooser(
            "",
            box(x, rect.top + 372, width, 56),
            lambda: {level: level_name(level) for level in (None, *LEVELS)},
            lambda: self.seat.level,
            lambda level: lineup.set_level(index, level),
        )
        self.form = Form(sound, [self._portrait, self._name, player])

    @property
    def seat(self) -> Seat:
        return self._lineup.seats[self.index]

    def press(self, at: Point | None) -> None:
        self._on_open()

    def handle(self, event: Input) -> None:
        (self.name_pad or self.form).handle(event)

    def close(self) -> None:
        if self.name_pad:
            self.name_pad.finish()
        self.open = False

    def update(self, dt: float) -> None:
        self.form.update(dt)
        self._portrait.clock += dt

    def _enter_name(self) -> None:
        area = self.rect.inflate(-12, -20)
        self.name_pad = NamePad(self._sound, area, self.seat.name, MAX_NAME_LENGTH, self._named)

    def _named(self, text: str) -> None:
        self._lineup.rename(self.index, text)
        self.name_pad = None

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect, colour = self.rect, COLOURS[self.seat.character]
        if focused:
            canvas.draw(Glow(*rect.size, colour, radius=28), rect.center)
        border = WHITE if focused else colour if self.seat.human else GRAPE
        canvas.draw(Panel(*rect.size, INK, border, radius=28, line=4), rect.center)
        if self.name_pad:
            self.name_pad.draw(canvas)
            return
        heading = Text(_("Seat {n}").format(n=self.index + 1), 28, LILAC)
        canvas.draw(heading, (rect.centerx, rect.top + 30))
        self._name.label = self.seat.name
        self.form.draw(canvas, focused=self.open)
