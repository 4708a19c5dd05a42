"""What stands round the trick: the round, the Papayoo, the sides' points and the twist."""

from dataclasses import dataclass

import pygame

from game.art.cards import CardChip
from game.art.twists import emblem_of
from game.engine.render.pictures import LEFT, RIGHT, Panel, Sheet
from game.engine.text.picture import Text, text_width
from game.engine.theme import Role, Size
from game.look.palette import SIDE_COLOURS
from game.rules.cards import Cards
from game.rules.modifier import Modifier
from game.table.showdown.layout import BADGE_SIZE

_X, _ROOM = BADGE_SIZE[0] / 2 + 2, BADGE_SIZE[0] - 22
_EMBLEM = 46


def _badge(border: str, scale: float, height: float = BADGE_SIZE[1]) -> Sheet:
    sheet = Sheet((BADGE_SIZE[0] + 4, height + 4), scale)
    sheet.put(Panel(BADGE_SIZE[0], height, Role.PANEL, border, radius=26), (_X, height / 2 + 2))
    return sheet


@dataclass(frozen=True, slots=True)
class RoundBadge:
    title: str
    status: str
    label: str = ""  # that the points count double

    def paint(self, scale: float) -> pygame.Surface:
        sheet = _badge(Role.WARNING if self.label else Role.BORDER, scale)
        upper, lower = (30, 67) if self.label else (46, 92)
        sheet.put(Text(self.title, Size.BODY, bold=True, max_width=_ROOM), (_X, upper))
        sheet.put(Text(self.status, Size.SMALLEST, Role.MUTED, max_width=_ROOM), (_X, lower))
        sheet.put(Text(self.label, Size.CAPTION, Role.WARNING, True, _ROOM), (_X, 104))
        return sheet.surface


@dataclass(frozen=True, slots=True)
class PapayooBadge:
    papayoos: Cards  # none until the die is rolled
    cost: int
    status: str
    danger: bool

    def paint(self, scale: float) -> pygame.Surface:
        sheet = _badge(Role.ACCENT if self.danger else Role.BORDER, scale)
        middle = 56 + 6 * len(self.papayoos)
        for index, card in enumerate(self.papayoos):
            x = middle + 50 * (index - (len(self.papayoos) - 1) / 2)
            sheet.put(CardChip(card, special=True, zoom=1.1), (x, 50))
        if not self.papayoos:
            sheet.put(Text("7 ?", 48, bold=True), (middle + 10, 50))
        sheet.put(Text(f"+{self.cost}", 48, Role.ACCENT, True, 92), (166, 50))
        sheet.put(Text(self.status, Size.SMALLEST, max_width=_ROOM), (_X, 108))
        return sheet.surface


@dataclass(frozen=True, slots=True)
class SidesBadge:
    names: tuple[str, ...]
    scores: tuple[int, ...]
    height: int

    def paint(self, scale: float) -> pygame.Surface:
        sheet = _badge(Role.BORDER, scale, self.height)
        for side, colour in enumerate(SIDE_COLOURS):
            y, score = self.height / 2 + 2 + 40 * (side - 0.5), str(self.scores[side])
            room = _ROOM - text_width(score, Size.CAPTION, bold=True) - 14
            sheet.put(Text(self.names[side], Size.SMALLEST, colour, True, room), (16, y), LEFT)
            sheet.put(Text(score, Size.CAPTION, bold=True), (BADGE_SIZE[0] - 12, y), RIGHT)
        return sheet.surface


@dataclass(frozen=True, slots=True)
class TwistStrip:
    twist: Modifier
    text: str
    size: tuple[int, int]  # at most

    def paint(self, scale: float) -> pygame.Surface:
        (room, height), left = self.size, _EMBLEM + 18
        words = Text(self.text, 30, Role.GOOD, True, room - left - 24)
        width = min(room, left + text_width(words.text, words.size, bold=True) + 24)
        sheet, y = Sheet((width + 4, height + 4), scale), height / 2 + 2
        sheet.put(Panel(width, height, Role.PANEL, Role.GOOD), (width / 2 + 2, y))
        sheet.put(emblem_of(self.twist, _EMBLEM), (_EMBLEM / 2 + 3, y))
        sheet.put(words, (left, y), LEFT)
        return sheet.surface
