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
    # Tests run side by side, and one must not take the port that another is about to reopen.
    monkeypatch.setattr("game.phones.hub.USUAL_PORT", 20_000 + os.getpid() % 500 * 20)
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
