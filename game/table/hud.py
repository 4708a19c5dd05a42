"""The two corner panels, and the banner that says what is happening."""

from collections.abc import Sequence
from dataclasses import dataclass

import pygame

from game.art.cards import SuitBadge
from game.art.twists import emblem_of
from game.engine.motion import Pulse
from game.engine.render.canvas import Canvas
from game.engine.render.pictures import LEFT, Art, Panel, Picture, Sheet, icon
from game.engine.text.picture import Text, fit_paragraph, shown_size, text_width, wrap
from game.engine.theme import Gap, Point, Role
from game.rules import Card, Passing, Round, Ruleset, Suit
from game.rules.cards import PAPAYOO_POINTS, PAPAYOOS
from game.session.viewers.state import TableState
from game.table.die import DiePicture
from game.table.layout import HUD_SIZE
from game.text.commentary import papayoo_status
from game.text.house_rules import passing_name
from game.text.language import Language
from game.text.twists import twist_words

_HINT_STAR = Art("star", 44, tint=Role.ON_LIGHT)
_WIDEST_WORDS, _TALLEST_WORDS, _BANNER_HEIGHT = 1000, 106, 56
_MARK, _MARK_PITCH = 40, 44
_HOUSE = icon("house", 26, Role.GOOD)


def _panel(border: str, scale: float) -> Sheet:
    sheet = Sheet((HUD_SIZE[0] + 4, HUD_SIZE[1] + 4), scale)
    sheet.put(
        Panel(*HUD_SIZE, Role.PANEL, border, radius=26), (HUD_SIZE[0] / 2 + 2, HUD_SIZE[1] / 2 + 2)
    )
    return sheet


@dataclass(frozen=True, slots=True)
class PapayooPanel:
    title: str
    papayoo: Card | None
    cost: int
    status: str
    danger: bool
    paired: bool = False
    twin: Card | None = None  # the other of the pair, once the die is rolled

    def paint(self, scale: float) -> pygame.Surface:
        sheet = _panel(Role.ACCENT if self.danger else Role.BORDER, scale)
        sheet.put(Text(self.title, 26, Role.ACCENT, True, max_width=186), (126, 28), LEFT)
        if self.papayoo:
            sheet.put(DiePicture(self.papayoo.suit, 112), (66, 66))
            if self.twin:
                sheet.put(SuitBadge(self.twin.suit, 42), (142, 66))
            else:
                sheet.put(Text(str(self.papayoo.rank), 48, bold=True), (126, 66), LEFT)
            sheet.put(SuitBadge(self.papayoo.suit, 42), (186 if self.paired else 180, 66))
        else:
            sheet.put(Panel(84, 84, Role.CONTROL), (64, 66))
            sheet.put(Text("?", 64, Role.MUTED, bold=True), (64, 66))
            sheet.put(Text("7 ?", 48, bold=True), (126, 66), LEFT)
        colour = Role.TEXT if self.cost == PAPAYOO_POINTS else Role.GOOD
        sheet.put(Text(f"= {self.cost}", 38, colour, True, max_width=104), (212, 66), LEFT)
        if self.cost != PAPAYOO_POINTS:
            sheet.put(_HOUSE, (286, 26))
        sheet.put(Text(self.status, 26, Role.MUTED, max_width=186), (126, 105), LEFT)
        return sheet.surface


def papayoo_panel(say: Language, round_: Round | TableState, names: Sequence[str]) -> PapayooPanel:
    rules, (status, danger) = round_.rules, papayoo_status(say, round_, names)
    paired, twin = len(rules.papayoos(PAPAYOOS[0])) > 1, next(iter(round_.papayoos[1:]), None)
    title = say("2 PAPAYOOS") if paired else say("PAPAYOO")
    return PapayooPanel(title, round_.papayoo, rules.papayoo_points, status, danger, paired, twin)


@dataclass(frozen=True, slots=True)
class RoundPanel:
    title: str
    status: str
    label: str = ""  # a house rule
    marks: tuple[Art, ...] = ()  # before the label

    def paint(self, scale: float) -> pygame.Surface:
        sheet, (upper, lower) = _panel(Role.BORDER, scale), (28, 63) if self.marks else (44, 92)
        sheet.put(Text(self.title, 38, bold=True, max_width=290), (164, upper))
        sheet.put(Text(self.status, 28, Role.MUTED, max_width=290), (164, lower))
        marks = _MARK_PITCH * len(self.marks)
        words = min(294 - marks, text_width(self.label, 26, bold=True))
        left = 164 - (marks + words) / 2
        for index, mark in enumerate(self.marks):
            sheet.put(mark, (left + _MARK_PITCH * (index + 0.5) - 2, 101))
        if self.label:
            sheet.put(Text(self.label, 26, Role.GOOD, True, words), (left + marks, 103), LEFT)
        return sheet.surface


def round_panel(say: Language, title: str, status: str, rules: Ruleset) -> RoundPanel:
    """A rule by itself is named. Of several, there is room only for the emblems."""
    named = {
        emblem_of(t.modifier, _MARK): words.name
        for t, words in twist_words(say, rules.twists).items()
    }
    if rules.passing is not Passing.LEFT:
        named[_HOUSE] = passing_name(say, rules.passing)
    return RoundPanel(title, status, "".join(named.values()) * (len(named) == 1), tuple(named))


@dataclass(frozen=True, slots=True)
class Message:
    text: str
    suit: Suit | None = None
    fill: str = Role.PANEL
    lead: Picture | None = None  # shown before the words
    wraps: bool = False  # if it is long, rather than shrinking

    @property
    def height(self) -> float:
        lines = self._lines()
        return max(_BANNER_HEIGHT, len(lines) * _pitch(lines) + Gap.SMALL)

    def paint(self, scale: float) -> pygame.Surface:
        before, after, lines = 64 * bool(self.lead), 52 * bool(self.suit), self._lines()
        words = min(max(text_width(t.text, t.size, t.bold) for t in lines), _WIDEST_WORDS)
        width, middle = before + words + after + 64, self.height / 2 + 6
        sheet = Sheet((width + 4, 2 * middle), scale)
        border = Role.BORDER if self.fill == Role.PANEL else Role.OUTLINE
        sheet.put(
            Panel(width, self.height, self.fill, border, radius=_BANNER_HEIGHT // 2),
            (width / 2 + 2, middle),
        )
        if self.lead:
            sheet.put(self.lead, (56, middle))
        for row, line in enumerate(lines):
            drop = (row - (len(lines) - 1) / 2) * _pitch(lines)
            sheet.put(line, (34 + before, middle + drop), LEFT)
        if self.suit:
            sheet.put(SuitBadge(self.suit, 46), (width - 32, middle))
        return sheet.surface

    def _lines(self) -> list[Text]:
        colour = Role.TEXT if self.fill == Role.PANEL else Role.ON_LIGHT
        if not self.wraps or text_width(self.text, 34, bold=True) <= _WIDEST_WORDS:
            return [Text(self.text, 34, colour, bold=True, max_width=_WIDEST_WORDS)]
        size, lines = fit_paragraph(self.text, 30, (_WIDEST_WORDS, _TALLEST_WORDS))
        narrower = (wrap(self.text, size, width) for width in range(600, _WIDEST_WORDS, 50))
        even = next((each for each in narrower if len(each) == len(lines)), lines)
        return [Text(line, size, colour, max_width=_WIDEST_WORDS) for line in even]


def _pitch(lines: list[Text]) -> float:
    return shown_size(lines[0].size) * 1.08 if len(lines) > 1 else 0


def hint_message(text: str) -> Message:
    return Message(text, None, Role.GOOD, _HINT_STAR, wraps=True)


class Banner:
    def __init__(self) -> None:
        self.message: Message | None = None
        self.notice: Message | None = None  # stands in for the message while it is set
        self._warning = Message("")
        self._warned = Pulse(2.4)
        self._changed = Pulse(0.16)

    @property
    def showing(self) -> Message | None:
        return self._warning if self._warned.level else self.notice or self.message

    def show(self, message: Message | None) -> None:
        if message != self.message:
            self.message = message
            self.drop_warning()
            self._changed.fire()

    def drop_warning(self) -> None:
        self._warned.level = 0

    def warn(self, text: str, suit: Suit | None = None, fill: str = Role.WARNING) -> None:
        """Put a warning in front of the message for a moment."""
        self._warning = Message(text, suit, fill)
        self._warned.fire()
        self._changed.fire()

    def update(self, dt: float) -> None:
        self._warned.update(dt)
        self._changed.update(dt)

    def draw(self, canvas: Canvas, at: Point) -> None:
        if message := self.showing:
            rise = (message.height - _BANNER_HEIGHT) / 2  # it grows away from the hand
            canvas.draw(message, (at[0], at[1] - rise - 7 * self._changed.bump))
