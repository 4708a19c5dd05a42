"""A small on-screen keyboard, for entering a name with any device."""

import string
from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.controls.actions import Action, Input
from game.ui.canvas import Canvas
from game.ui.form import Form
from game.ui.pictures import Panel, Picture, icon
from game.ui.sound import Sound
from game.ui.text import Text
from game.ui.theme import Role
from game.ui.widgets import Button

_LETTERS = string.ascii_uppercase + "ÉÈÇ-"
_COLUMNS, _ROWS = 5, 8
_ICONS = ("erase", "check")


class _Key(Button):
    def draw(self, canvas: Canvas, focused: bool) -> None:
        fill, ink = (Role.ACCENT, Role.ON_LIGHT) if focused else (Role.CONTROL, Role.TEXT)
        canvas.draw(Panel(self.rect.w - 3, self.rect.h - 4, fill, radius=9), self.rect.center)
        mark: Picture = Text(self.label, 28, ink, bold=True)
        if self.label in _ICONS:
            mark = icon(self.label, 28, ink)
        canvas.draw(mark, self.rect.center)


class NamePad:
    """The old name starts selected, so the first letter replaces it. Capitals are automatic."""

    def __init__(
        self, sound: Sound, rect: Rect, text: str, longest: int, on_done: Callable[[str], None]
    ) -> None:
        self.text = text
        self._selected = True
        self._longest = longest
        self._on_done = on_done
        self._cells = [(index % _COLUMNS, index // _COLUMNS, 1) for index in range(len(_LETTERS))]
        self._cells += [(0, 6, 2), (2, 6, 1), (3, 6, 2)]  # column, row and width
        keys = [_Key(letter, rect, partial(self._letter, letter)) for letter in _LETTERS]
        keys += [
            _Key("erase", rect, self._erase),
            _Key("_", rect, partial(self._type, " ")),
            _Key("check", rect, self.finish),
        ]
        self.form = Form(sound, keys, focus=-1)
        self.place(rect)

    def place(self, rect: Rect) -> None:
        width, height = rect.w // _COLUMNS, rect.h // _ROWS
        self._field = Rect(rect.topleft, (width * _COLUMNS, height - 4))
        for key, (column, row, span) in zip(self.form.widgets, self._cells, strict=True):
            key.rect = Rect(
                rect.x + column * width, rect.y + (row + 1) * height, width * span, height
            )

    def finish(self) -> None:
        self._on_done(self.text)

    def handle(self, event: Input) -> None:
        if event.action is Action.TEXT:
            self._type(event.text)
            self.form.focus = self.form.widgets[-1]
        elif event.text:
            return  # the same key arrives again as TEXT
        elif event.action in (Action.ERASE, Action.RECALL):
            self._erase()
        elif event.action in (Action.BACK, Action.PAUSE):
            self.finish()
        else:
            self.form.handle(event)

    def draw(self, canvas: Canvas) -> None:
        field = self._field
        canvas.draw(
            Panel(*field.size, Role.ACCENT if self._selected else Role.HIGHLIGHT, radius=10),
            field.center,
        )
        shown = self.text if self._selected else f"{self.text}|"
        canvas.draw(Text(shown, 30, Role.ON_LIGHT, bold=True, max_width=field.w - 12), field.center)
        self.form.draw(canvas)

    def _letter(self, letter: str) -> None:
        starts_word = self._selected or self.text[-1:] in ("", " ", "-")
        self._type(letter if starts_word else letter.lower())

    def _type(self, text: str) -> None:
        kept = "" if self._selected else self.text
        self.text = (kept + "".join(filter(str.isprintable, text)))[: self._longest]
        self._selected = False

    def _erase(self) -> None:
        self.text = "" if self._selected else self.text[:-1]
        self._selected = False
