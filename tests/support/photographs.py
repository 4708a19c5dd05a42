"""Saves a picture of each sight of the tour, for tools/contact_sheet.py."""

import os
import sys
import tempfile
from contextlib import closing
from itertools import count
from pathlib import Path
from unittest.mock import patch

from game.net.addresses import LOOPBACK
from tests.support.games import scenario_for
from tests.support.rig import Rig
from tests.support.tour import tour


def main(folder, players, width, height, language):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    size, numbers = (int(width), int(height)), count(1)
    with (
        patch("game.scenes.lobby.phone_panel.local_addresses", lambda: [LOOPBACK]),
        tempfile.TemporaryDirectory() as data,
        closing(Rig(Path(data), size)) as rig,
    ):

        def look(name):
            rig.app.screen.save_picture(Path(folder, f"{next(numbers):02} {name}.png"))

        rig.configure(language=language, larger_text=language != "en")
        humans = (0, 1) if int(players) > 3 else (0,)
        tour(rig, scenario_for(int(players), humans, rounds=2), look)


if __name__ == "__main__":
    main(*sys.argv[1:])
