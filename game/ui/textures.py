"""Keeps painted pictures as textures, within a budget of memory."""

from collections import OrderedDict
from collections.abc import Hashable
from dataclasses import dataclass

import pygame

from game.ui.pictures import Picture, pixels
from game.ui.screen import Screen, Texture

Stance = tuple[float, float, float, float]
"""Scale, angle, alpha and brightness."""

PLAIN: Stance = (1, 0, 1, 1)

_BUDGET_IN_SCREENS = 5.5
_BAKES_PER_FRAME = 3


@dataclass(slots=True)
class _Entry:
    texture: Texture
    source: pygame.Surface | None  # what stances are baked from


class Textures:
    """Without a GPU, a turned or faded picture costs twenty times a plain copy.

    So a picture that holds a stance for two frames is baked in it, which is also sharper.
    """

    def __init__(self, screen: Screen, scale: float) -> None:
        self._screen = screen
        self._scale = scale
        self._entries: OrderedDict[Hashable, _Entry] = OrderedDict()
        self._held = 0
        self._budget = _BUDGET_IN_SCREENS * screen.size[0] * screen.size[1]
        self._seen_now: set[Hashable] = set()
        self._seen_before: set[Hashable] = set()
        self._bakes_left = _BAKES_PER_FRAME

    def next_frame(self) -> None:
        self._seen_before, self._seen_now = self._seen_now, set()
        self._bakes_left = _BAKES_PER_FRAME
        while self._held > self._budget:
            _, entry = self._entries.popitem(last=False)
            self._held -= entry.texture.width * entry.texture.height

    def plain(self, picture: Picture) -> Texture:
        return self._entry(picture).texture

    def baked(self, picture: Picture, stance: Stance) -> Texture | None:
        key = picture, stance
        if entry := self._entries.get(key):
            self._entries.move_to_end(key)
            return entry.texture
        self._seen_now.add(key)
        if key not in self._seen_before or not self._bakes_left:
            return None
        self._bakes_left -= 1
        source = self._entry(picture).source or picture.paint(self._scale)
        return self._keep(key, _bake(source, stance), keep_source=False).texture

    def _entry(self, picture: Picture) -> _Entry:
        if entry := self._entries.get(picture):
            self._entries.move_to_end(picture)
            return entry
        surface = picture.paint(self._scale)
        return self._keep(picture, surface, keep_source=surface.width < 500 * self._scale)

    def _keep(self, key: Hashable, surface: pygame.Surface, keep_source: bool) -> _Entry:
        entry = _Entry(self._screen.upload(surface), surface if keep_source else None)
        self._entries[key] = entry
        self._held += surface.width * surface.height
        return entry


def _bake(source: pygame.Surface, stance: Stance) -> pygame.Surface:
    scale, angle, alpha, brightness = stance
    surface = pygame.transform.smoothscale(source, pixels(source.size, scale))
    if angle:
        surface = pygame.transform.rotozoom(surface, -angle, 1)
    if alpha != 1 or brightness != 1:
        level = round(255 * brightness)
        surface.fill((level, level, level, round(255 * alpha)), None, pygame.BLEND_RGBA_MULT)
    return surface
