"""`papayoo demo`: bots play a game through the real scenes."""

from itertools import cycle
from pathlib import Path

import pygame

from game.ai import LEVELS
from game.app import App
from game.controls.actions import DESK, Action, Input
from game.match.record import write_record
from game.match.seats import CHARACTERS, Setup, fruit_seat
from game.rules import Limit
from game.scenes.scene import Route, Scene
from game.storage.files import write_json

_FAST_STEP = 0.25
# For each scene: when its picture is taken, and when the demo moves it on, in seconds.
_SHOT_AT = {"menu": 1.2, "deal": 2.2, "discard": 0.5, "play": 6.0, "score": 4.5, "podium": 2.5}
_LEAVE_AT = {"menu": 1.5, "score": 6.0, "podium": 4.0}


def run_demo(
    app: App, players: int, rounds: int, fast: bool, record: Path | None, shots: Path | None
) -> None:
    manager, context = app.manager, app.context
    context.settings.speed = "normal"
    seats = tuple(map(fruit_seat, CHARACTERS[:players], cycle(reversed(LEVELS))))
    pictured: list[Scene] = []
    dealt = False
    while manager.running:
        app.step(_FAST_STEP if fast else app.tick())
        app.draw()
        scene = manager.scene
        if shots and scene not in pictured and scene.age >= _SHOT_AT.get(scene.name, 0.5):
            pictured.append(scene)
            shots.mkdir(parents=True, exist_ok=True)
            with (shots / f"{len(pictured):02}-{scene.name}.png").open("wb") as file:
                pygame.image.save(context.screen.snapshot(), file, "png")
        context.screen.present()
        if scene.age < _LEAVE_AT.get(scene.name, float("inf")):
            continue
        if scene.name == "score":
            manager.handle(Input(DESK, Action.CONFIRM))
        elif dealt:
            manager.go(Route.QUIT)
        else:
            context.start(Setup(seats, Limit(rounds=rounds)))
            manager.go(Route.DEAL)
            dealt = True
    if record and dealt:
        write_json(record, write_record(context.sitting.match.game, seats))
