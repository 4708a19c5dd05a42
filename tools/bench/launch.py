"""Time dist/Papayoo to its menu, beside a bare pygame-ce build: python -m tools.bench.launch

Linux only. It starts its own 1080p Xvfb, and watches a pixel of that for the first frame.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_RUNS = 7
_WIDTH = 1920
_BARE = """
import pygame
pygame.display.init()
screen = pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
while not pygame.event.get(pygame.QUIT):
    screen.fill("teal")
    pygame.display.flip()
    pygame.time.wait(16)
"""


@contextmanager
def _display(folder: str) -> Iterator[Path]:
    """An empty display. Yields the file in which its pixels are kept."""
    options = f"-displayfd 1 -screen 0 {_WIDTH}x1080x24 -nolisten tcp -noreset -fbdir"
    with subprocess.Popen(["Xvfb", *options.split(), folder], stdout=subprocess.PIPE) as server:
        assert server.stdout
        os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
        try:
            yield Path(folder, "Xvfb_screen0")
        finally:
            server.terminate()


def _something_shows(pixels: Path) -> bool:
    with pixels.open("rb") as file:
        file.seek(-4 * (_WIDTH * 700 + 1500), os.SEEK_END)
        return any(file.read(3))


def _seconds_to_first_frame(command: list[str], pixels: Path) -> float:
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        while not _something_shows(pixels):
            if process.poll() is not None:
                sys.exit(f"{command[0]} ended without showing anything")
            time.sleep(0.01)
        return time.perf_counter() - start
    finally:
        process.terminate()
        process.wait()
        time.sleep(0.3)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, _display(folder) as pixels:
        Path(folder, "bare.py").write_text(_BARE)
        build = "-m PyInstaller --onefile --log-level ERROR --exclude numpy --exclude PIL bare.py"
        subprocess.run([sys.executable, *build.split()], cwd=folder, check=True)
        commands = {
            "bare pygame-ce": [f"{folder}/dist/bare"],
            "Papayoo": ["dist/Papayoo", "--data-dir", folder],
            "Papayoo --safe-mode": ["dist/Papayoo", "--data-dir", folder, "--safe-mode"],
        }
        for name, command in commands.items():
            _, *warm = (_seconds_to_first_frame(command, pixels) for _ in range(_RUNS + 1))
            size = Path(command[0]).stat().st_size / 2**20
            median, worst = statistics.median(warm), max(warm)
            print(f"{name}: {size:.1f} MiB, median {median:.2f} s, worst {worst:.2f} s")


if __name__ == "__main__":
    main()
