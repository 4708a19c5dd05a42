"""Text: measured in canvas units, fitted to its place, and centred on its capitals."""

from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.ui.comfort import COMFORT
from game.ui.fonts import font_for
from game.ui.pictures import Sheet
from game.ui.theme import Role, Size, resolve

_MEASURING_SIZE = 200
_CAP_HEIGHT = 0.66
_LINE_HEIGHT = 1.4
_DIGIT_CELL = 0.6
_MOST_SQUEEZE = 0.8
_LARGER, _HEADLINE = 1.2, 42


def shown_size(size: float) -> float:
    """Small print grows when larger text is asked for; headlines are large already."""
    return max(size, min(size * _LARGER, _HEADLINE)) if COMFORT.larger_text else size


def text_width(text: str, size: float, bold: bool = False) -> float:
    return _unit_width(text, bold) * shown_size(size)


@lru_cache(maxsize=4096)
def _unit_width(text: str, bold: bool) -> float:
    font, text = font_for(text, _MEASURING_SIZE, bold)
    return font.size(text)[0] / _MEASURING_SIZE


def wrap(text: str, size: float, width: float) -> tuple[str, ...]:
    return _wrap(text, width / shown_size(size))


def line_pitch(size: float) -> float:
    return shown_size(size) * 1.25


def fit_paragraph(text: str, size: float, room: tuple[int, int]) -> tuple[float, tuple[str, ...]]:
    while (
        len(wrap(text, size, room[0])) * line_pitch(size) > room[1]
        and shown_size(size - 1) >= Size.SMALLEST
    ):
        size -= 1
    return size, wrap(text, size, room[0])


@lru_cache(maxsize=256)
def _wrap(text: str, width: float) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and _unit_width(f"{line} {word}", False) > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}" if line else word
            # A path can be longer than a line.
            while _unit_width(line, False) > width and len(line) > 1:
                fits = sum(_unit_width(line[:end], False) <= width for end in range(1, len(line)))
                lines.append(line[: max(1, fits)])
                line = line[max(1, fits) :]
        lines.append(line)
    return tuple(lines)


@dataclass(frozen=True, slots=True)
class Text:
    """One line. To keep to `max_width` it shrinks, then narrows, and only then is cut short."""

    text: str
    size: float
    colour: str = Role.TEXT
    bold: bool = False
    max_width: float = 1700
    outline: str | None = None

    def fitted(self) -> tuple[str, float]:
        """The words and the size that are really shown."""
        text = self.text
        filling = self.max_width / max(0.01, _unit_width(text, self.bold))
        size = min(shown_size(self.size), max(Size.SMALLEST, filling))
        while (
            len(text) > 1 and _unit_width(text, self.bold) * size * _MOST_SQUEEZE > self.max_width
        ):
            text = text[:-2].rstrip() + "…"
        return text, size

    def paint(self, scale: float) -> pygame.Surface:
        text, size = self.fitted()
        font, text = font_for(text, round(size * scale), self.bold)
        face = _line(font, text, resolve(self.colour))
        if face.width > self.max_width * scale:
            face = pygame.transform.smoothscale(face, (max(1, self.max_width * scale), face.height))
        if not self.outline:
            return face
        edge = max(1, round(size * scale * 0.06))
        back = pygame.transform.smoothscale(_line(font, text, resolve(self.outline)), face.size)
        surface = pygame.Surface((face.width + 2 * edge, face.height + 4 * edge), pygame.SRCALPHA)
        for drop in (0, edge):
            for degrees in range(0, 360, 30):
                x, y = pygame.Vector2(edge, 0).rotate(degrees)
                surface.blit(back, (round(edge + x), round(2 * edge + y + drop)))
        surface.blit(face, (edge, 2 * edge))
        return surface


@dataclass(frozen=True, slots=True)
class Number:
    """A counter. The font's digits differ in width, so each gets a fixed cell."""

    text: str
    size: float
    colour: str = Role.TEXT

    def paint(self, scale: float) -> pygame.Surface:
        size = shown_size(self.size)
        cell, height = size * _DIGIT_CELL, size * _LINE_HEIGHT
        sheet = Sheet((cell * len(self.text) + 4, height), scale)
        for index, digit in enumerate(self.text):
            glyph = Text(digit, self.size, self.colour, bold=True)
            sheet.put(glyph, (2 + cell * (index + 0.5), height / 2))
        return sheet.surface


def _line(font: pygame.Font, text: str, colour: str) -> pygame.Surface:
    width, height = font.size(text)[0], round(font.point_size * _LINE_HEIGHT)
    surface = pygame.Surface((max(1, width), max(1, height)), pygame.SRCALPHA)
    if width:
        # An accented capital makes the rendered line grow upwards.
        ascent = max([font.get_ascent(), *(glyph[3] for glyph in font.metrics(text) if glyph)])
        baseline = round((height + font.point_size * _CAP_HEIGHT) / 2)
        surface.fill((*pygame.Color(colour)[:3], 0))
        surface.blit(font.render(text, True, colour), (0, baseline - ascent))
    return surface
