"""A short run by default. tools/monkey.py asks for a long one through the environment."""

import os

import pytest

from game.net.addresses import LOOPBACK
from game.scenes import routes
from tests.support.games import scenario_for
from tests.support.monkey import Monkey

FIRST_SEED = int(os.environ.get("MONKEY_FIRST_SEED", 0))
RUNS = int(os.environ.get("MONKEY_RUNS", 3))
EVENTS = int(os.environ.get("MONKEY_EVENTS", 4000))


@pytest.mark.parametrize("seed", range(FIRST_SEED, FIRST_SEED + RUNS))
def test_a_monkey_finds_no_crash_and_no_dead_end(launch, disk, monkeypatch, seed):
    monkeypatch.setattr("game.scenes.lobby.phone_panel.local_addresses", lambda: [LOOPBACK])
    rig = launch(seed=seed)
    setup = scenario_for(3 + seed % 6, range(1 + seed % 3), rounds=1 + seed % 2)
    rig.configure(setup=setup, speed="turbo")
    if seed % 3:
        rig.start(setup)
    elif seed % 2 == 0:
        rig.go(routes.Setup())
    if seed % 5 == 1 and seed % 3:
        rig.play_round(lambda seat: rig.keyboard)
        rig.keyboard.choose("Review")
    rig.configure(autoplay=seed % 4 == 1, hands=("press", "press", "open", "hold")[seed // 3 % 4])
    monkey = Monkey(rig, disk, seed)
    monkey.run(EVENTS)
    monkey.escape()
    print(dict(monkey.seen))
    assert monkey.checks
