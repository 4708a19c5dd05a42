"""Paints the picture that fills the screen, on another thread once there is one to stand in."""

from collections.abc import Hashable
from concurrent.futures import Future, ThreadPoolExecutor

import pygame

from game.ui.comfort import COMFORT
from game.ui.pictures import Picture


class BackdropPainter:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "backdrop")
        self._painted: tuple[Hashable, pygame.Surface] | None = None
        self._coming: tuple[Hashable, Future[pygame.Surface]] | None = None

    def latest(self, picture: Picture, scale: float, wait: bool) -> tuple[pygame.Surface, bool]:
        """And whether it is the one asked for. It must have no text: fonts aren't thread-safe."""
        wanted = picture, scale, COMFORT.high_contrast
        if self._coming and (wait or self._coming[1].done()):
            self._painted, self._coming = (self._coming[0], self._coming[1].result()), None
        if not self._painted or (wait and self._painted[0] != wanted):
            self._painted = wanted, picture.paint(scale)
        if self._painted[0] != wanted and not self._coming:
            self._coming = wanted, self._thread.submit(picture.paint, scale)
        return self._painted[1], self._painted[0] == wanted
