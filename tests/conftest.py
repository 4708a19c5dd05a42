import os

# Before pygame is imported: no test needs a display, a GPU or a sound card.
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import pytest

from game.ui.comfort import COMFORT
from game.words import speak
from tests.support.rig import Rig


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """Starts the real game. Called again, it quits the last one and restarts on the same folder."""
    running = []
    monkeypatch.setattr("pygame.system.get_pref_locales", list)

    def start(**options):
        if running:
            running.pop().close()
        running.append(Rig(**{"data_dir": tmp_path / "data", **options}))
        return running[-1]

    yield start
    for rig in running:
        rig.close()
    speak("en")
    COMFORT.__init__()


@pytest.fixture
def rig(launch):
    return launch()
