"""The window and its renderer. All use of pygame's experimental video module is in this file."""

import os

import pygame
from pygame._sdl2 import sdl2
from pygame._sdl2.video import Renderer, Texture

from game.ui.theme import Point

__all__ = ["Screen", "Texture", "configure_sdl"]

MINIMUM_SIZE = (640, 360)


def configure_sdl(software: bool) -> None:
    """Set the hints that SDL reads when it starts."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_RENDER_SCALE_QUALITY", "linear")
    os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    # Ties the window to its .desktop entry, for the name and the icon.
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "papayoo")
    if software:
        _use_software()


def _use_software() -> None:
    os.environ["SDL_RENDER_DRIVER"] = "software"
    os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"


class Screen:
    def __init__(self, title: str, windowed: bool, size: tuple[int, int] | None) -> None:
        desktop = pygame.display.get_desktop_sizes()[0]
        self.full_screen = not windowed
        self._window_size = size or (desktop[0] * 3 // 4, desktop[1] * 3 // 4)
        try:
            self._open(title, desktop)
        except (sdl2.error, pygame.error):
            _use_software()
            self._open(title, desktop)

    def _open(self, title: str, desktop: tuple[int, int]) -> None:
        self.window = pygame.Window(
            title,
            desktop if self.full_screen else self._window_size,
            fullscreen_desktop=self.full_screen,
            resizable=True,
            allow_high_dpi=True,
        )
        try:
            self._renderer = Renderer(self.window, vsync=not self.software)
        except (sdl2.error, pygame.error):
            self.window.destroy()
            raise
        self.window.minimum_size = MINIMUM_SIZE

    @property
    def software(self) -> bool:
        return os.environ.get("SDL_RENDER_DRIVER") == "software"

    @property
    def size(self) -> tuple[int, int]:
        """In true pixels, which on a Retina display are not the window's points."""
        return self._renderer.get_viewport().size

    def to_pixels(self, point: Point) -> Point:
        density = self.size[0] / self.window.size[0]
        return point[0] * density, point[1] * density

    def toggle_full_screen(self) -> None:
        self.full_screen = not self.full_screen
        if self.full_screen:
            self._window_size = self.window.size
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
            self.window.size = self._window_size
            self.window.position = pygame.WINDOWPOS_CENTERED

    def upload(self, surface: pygame.Surface) -> Texture:
        return Texture.from_surface(self._renderer, surface)

    def snapshot(self) -> pygame.Surface:
        """What has been drawn since the last `present`."""
        return self._renderer.to_surface()

    def present(self) -> None:
        self._renderer.present()
