"""Wires the parts together and runs the frames."""

import os
import sys
from dataclasses import dataclass
from pathlib import Path

import pygame

from game.controls.actions import Action
from game.controls.controls import Controls
from game.scenes.context import Context
from game.scenes.manager import SceneManager
from game.storage.store import Store
from game.ui.canvas import Canvas
from game.ui.pictures import Art
from game.ui.screen import Screen, configure_sdl
from game.ui.sound import Sound

FRAME_RATE = 60

_LONGEST_STEP = 0.1  # after a stall, carry on from where things were


class NoDisplay(Exception):
    pass


@dataclass(frozen=True)
class Options:
    data_dir: Path
    windowed: bool = False
    size: tuple[int, int] | None = None
    safe_mode: bool = False
    seed: int | None = None


class App:
    def __init__(self, options: Options, read_only: bool = False) -> None:
        # So that a frame never waits long for a thread that is thinking or saving.
        sys.setswitchinterval(0.0005)
        configure_sdl(software=options.safe_mode)
        pygame.display.init()
        if pygame.display.get_driver() == "offscreen" and not (
            read_only or "SDL_VIDEODRIVER" in os.environ
        ):
            # SDL's last resort: the game would run for ever where nobody can see it.
            raise NoDisplay
        pygame.font.init()
        screen = Screen("Papayoo", options.windowed or bool(options.size), options.size)
        screen.window.set_icon(Art("icon", 128).paint(1))
        self.canvas = Canvas(screen)
        store = Store(options.data_dir, read_only)
        controls = Controls(self.canvas.from_window)
        self.context = Context(screen, controls, Sound(), store, options.seed)
        self.manager = SceneManager(self.context)
        self._clock = pygame.Clock()

    def run(self) -> None:
        while self.manager.running:
            self.frame()

    def frame(self) -> None:
        self.step(self.tick())
        self.draw()
        self.context.screen.present()

    def tick(self) -> float:
        """Wait for the next frame, as vsync may do nothing. Returns the seconds that passed."""
        return min(self._clock.tick(FRAME_RATE) / 1000, _LONGEST_STEP)

    def step(self, dt: float) -> None:
        events = pygame.event.get()
        for event in events:
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self.manager.running = False
            elif event.type == pygame.RENDER_DEVICE_RESET:
                self.canvas.refit()
        for pressed in self.context.controls.read(events, dt):
            if pressed.action is Action.FULL_SCREEN:
                self.context.screen.toggle_full_screen()
            else:
                self.manager.handle(pressed)
        self.manager.update(dt)

    def draw(self) -> None:
        self.canvas.begin_frame()
        self.manager.draw(self.canvas)

    def close(self) -> None:
        self.manager.close()
        self.context.hub.stop()
        self.context.store.close()
        self.context.controls.close()
        self.canvas.refit()  # textures must go before their window
        self.context.screen.window.destroy()
        pygame.mixer.quit()
