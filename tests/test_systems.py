"""What other systems need of us, as far as it shows on any of them."""

import asyncio
import os
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from game.net.server import Server
from game.wording.language import Language

DESKTOP_FILE = Path(__file__).parent.parent / "tools" / "release" / "papayoo.desktop"


def test_threads_switch_after_a_whole_millisecond(rig):
    assert int(sys.getswitchinterval() * 1000) == 1


def test_the_server_does_without_the_systems_usual_loop(monkeypatch):
    monkeypatch.delattr(asyncio, "new_event_loop")
    server = Server("127.0.0.1", 0, Language)
    try:
        with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{server.port}/") as page:
            assert page.status == 200
    finally:
        server.stop()


def test_bluetooth_playstation_pads_may_rumble(launch, monkeypatch):
    monkeypatch.delenv("SDL_JOYSTICK_HIDAPI_PS4_RUMBLE", raising=False)
    launch()
    assert os.environ["SDL_JOYSTICK_HIDAPI_PS4_RUMBLE"] == "1"


def test_the_window_class_is_the_desktop_files_whatever_pygame_set(launch, monkeypatch):
    monkeypatch.setenv("SDL_VIDEO_X11_WMCLASS", "Papayoo")
    launch()
    name = os.environ["SDL_VIDEO_X11_WMCLASS"]
    assert name == DESKTOP_FILE.stem
    assert f"StartupWMClass={name}" in DESKTOP_FILE.read_text().splitlines()
