"""Film real play for the README: python -m tools.film. It needs the `build` extra, for Pillow."""

from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

import pygame
from PIL import Image

from game.app import App
from game.match.players import CHARACTERS, fruit
from game.match.scenario import Scenario
from game.scenes import routes
from game.scenes.play.turn_scene import TurnScene
from tools.bench.stage import headless_app

_FILM = Path(__file__).parent.parent / "docs" / "images" / "play.webp"
_SIZE, _STEP, _SEED = (960, 540), 0.06, 9
_FRAMES_PER_PRESS = 7


def _frames(app: App) -> Iterator[pygame.Surface]:
    """Someone at the keyboard moves along the hand, and plays."""
    keys, waited = cycle((pygame.K_RIGHT, pygame.K_LEFT, pygame.K_RETURN)), 0
    while True:
        scene = app.manager.scene
        waited = waited + 1 if isinstance(scene, TurnScene) and scene.choosing else 0
        if waited and waited % _FRAMES_PER_PRESS == 0:
            key = next(keys) if scene.name == "play" else pygame.K_RETURN
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.Event(kind, key=key, mod=0))
        app.step(_STEP)
        app.draw()
        yield app.screen.snapshot()


def main() -> None:
    with headless_app(_SIZE, _SEED) as app:
        seats = tuple(fruit(name, "normal" if i else None) for i, name in enumerate(CHARACTERS[:6]))
        app.context.settings.speed = "fast"
        app.manager.go(routes.Start(Scenario(seats)))
        table, film = app.context.live.table, []
        for frame in _frames(app):
            if table.die or table.villain or table.state.papayoo:
                film.append(Image.frombytes("RGB", _SIZE, pygame.image.tobytes(frame, "RGB")))
            if table.state.papayoo_taker is not None and table.state.trick.cards:
                break
    film[0].save(
        _FILM, save_all=True, append_images=film[1:], duration=round(_STEP * 1000), quality=80
    )
    print(f"{len(film) * _STEP:.0f} s, {_FILM.stat().st_size / 2**20:.1f} MiB")


if __name__ == "__main__":
    main()
