"""The frame that the round's score and the score sheet share: a row for each seat."""

from collections.abc import Sequence
from dataclasses import dataclass

import pygame

from game.match.seats import Seat
from game.table.characters import portrait
from game.ui.canvas import Canvas
from game.ui.pictures import LEFT, Art, Panel, Sheet
from game.ui.text import Number, Text
from game.ui.theme import CENTRE_X, Role

TOTAL_X = 1722

_WIDTH = 1728
_MIDDLE_Y = 508


@dataclass(frozen=True, slots=True)
class Scoreboard:
    seats: tuple[Seat, ...]

    @property
    def pitch(self) -> int:
        return min(124, 600 // len(self.seats))

    @property
    def height(self) -> int:
        return self.pitch * len(self.seats) + 128

    @property
    def heading_y(self) -> float:
        return _MIDDLE_Y - self.height / 2 + 36

    @property
    def footing_y(self) -> float:
        return _MIDDLE_Y + self.height / 2 - 36

    def row_y(self, seat: int) -> float:
        return _MIDDLE_Y + (seat - (len(self.seats) - 1) / 2) * self.pitch - 2

    def paint(self, scale: float) -> pygame.Surface:
        sheet = Sheet((_WIDTH + 4, self.height + 4), scale)
        x, top = _WIDTH / 2 + 2, _MIDDLE_Y - self.height / 2 - 2
        sheet.put(
            Panel(_WIDTH, self.height, Role.PANEL, Role.BORDER, radius=36), (x, self.height / 2 + 2)
        )
        stripe = Panel(_WIDTH - 40, self.pitch - 6, Role.ROW, radius=22).paint(scale)
        size = min(96, self.pitch)
        for index, seat in enumerate(self.seats):
            y = self.row_y(index) - top
            sheet.paste(stripe, (x, y))
            sheet.put(portrait(seat.character, size), (78, y))
            name = Text(seat.name, 36, seat.character, bold=True, max_width=200)
            sheet.put(name, (136, y), LEFT)
        return sheet.surface

    def draw(self, canvas: Canvas) -> None:
        canvas.draw(self, (CENTRE_X, _MIDDLE_Y))

    def draw_heading(self, canvas: Canvas, text: str, x: float, width: float = 150) -> None:
        canvas.draw(Text(text, 28, Role.MUTED, max_width=width), (x, self.heading_y))

    def draw_totals(self, canvas: Canvas, totals: Sequence[int], crowned: bool) -> None:
        for seat, total in enumerate(totals):
            y, leads = self.row_y(seat), crowned and total == min(totals)
            canvas.draw(Number(str(total), 46, Role.ACCENT if leads else Role.TEXT), (TOTAL_X, y))
            if leads:
                canvas.draw(Art("crown", 48, 36), (TOTAL_X - 86, y))
