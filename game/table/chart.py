"""Everyone's total, round by round."""

from dataclasses import dataclass
from itertools import accumulate

import pygame

from game.table.characters import portrait
from game.ui.pictures import RIGHT, Panel, Sheet, paint_shapes
from game.ui.text import Text
from game.ui.theme import Role, resolve

SIZE = 800, 250

_LEFT, _RIGHT, _TOP, _BOTTOM = 96, 640, 30, 200
_FACE = 44


@dataclass(frozen=True, slots=True)
class ScoreChart:
    characters: tuple[str, ...]
    rounds: tuple[tuple[int, ...], ...]

    def paint(self, scale: float) -> pygame.Surface:
        sheet, middle = Sheet(SIZE, scale), (SIZE[0] / 2, SIZE[1] / 2)
        sheet.put(Panel(SIZE[0] - 4, SIZE[1] - 4, Role.PANEL, Role.BORDER, radius=28), middle)
        lines = [[0, *accumulate(points)] for points in zip(*self.rounds, strict=True)]
        most, count = -(-max(line[-1] for line in lines) // 50) * 50, len(self.rounds)

        def at(round_: int, total: float) -> tuple[float, float]:
            return _LEFT + (_RIGHT - _LEFT) * round_ / count, _BOTTOM - (
                _BOTTOM - _TOP
            ) * total / most

        shapes, rule = "", resolve(Role.CONTROL)
        for total in (0, most // 2, most):
            y = at(0, total)[1]
            shapes += f'<path d="M{_LEFT} {y}H{_RIGHT}" stroke="{rule}" stroke-width="2"/>'
            sheet.put(Text(str(total), 26, Role.MUTED, max_width=72), (_LEFT - 12, y), RIGHT)
        for number in range(count, 0, -(1 + count // 9)):
            sheet.put(Text(str(number), 26, Role.MUTED), (at(number, 0)[0], _BOTTOM + 26))
        for character, line in zip(self.characters, lines, strict=True):
            points = " ".join("{},{}".format(*at(*step)) for step in enumerate(line))
            shapes += (
                f'<polyline points="{points}" fill="none" stroke="{resolve(character)}" '
                'stroke-width="5" stroke-linejoin="round" stroke-linecap="round"/>'
            )
        sheet.paste(paint_shapes(shapes, SIZE, scale), middle)
        # A face ends each line, so that colour alone never tells them apart.
        columns = [-_FACE] * 3
        for total, character in sorted(
            zip((line[-1] for line in lines), self.characters, strict=True), reverse=True
        ):
            y = at(count, total)[1]
            column = next(
                (i for i, last in enumerate(columns) if y - last >= _FACE * 0.8),
                columns.index(min(columns)),
            )
            columns[column] = round(y)
            sheet.put(portrait(character, _FACE), (_RIGHT + 32 + column * _FACE, y))
        return sheet.surface
