"""Time dist/Papayoo to its menu, beside a bare pygame-ce build: python -m tools.bench.launch

Linux only. It needs a display (xvfb-run will do) and ImageMagick's `import`.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

_RUNS = 7
_BARE = """
import pygame
pygame.display.init()
screen = pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
while not pygame.event.get(pygame.QUIT):
    screen.fill("teal")
    pygame.display.flip()
    pygame.time.wait(16)
"""


def _something_shows() -> bool:
    grab = ["import", "-silent", "-window", "root", "-crop", "1x1+400+400", "-depth", "8", "rgb:-"]
    return any(subprocess.run(grab, capture_output=True, check=True).stdout)


def _seconds_to_first_frame(command: list[str]) -> float:
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        while not _something_shows():
            if process.poll() is not None:
                sys.exit(f"{command[0]} ended without showing anything")
            time.sleep(0.02)
        return time.perf_counter() - start
    finally:
        process.terminate()
        process.wait()
        time.sleep(0.3)


def main() -> None:
    if _something_shows():
        sys.exit("This needs an empty, black display: run it under xvfb-run.")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "bare.py").write_text(_BARE)
        build = "-m PyInstaller --onefile --log-level ERROR --exclude numpy --exclude PIL bare.py"
        subprocess.run([sys.executable, *build.split()], cwd=folder, check=True)
        commands = {
            "bare pygame-ce": [f"{folder}/dist/bare"],
            "Papayoo": ["dist/Papayoo", "--data-dir", folder],
            "Papayoo --safe-mode": ["dist/Papayoo", "--data-dir", folder, "--safe-mode"],
        }
        for name, command in commands.items():
            _, *warm = (_seconds_to_first_frame(command) for _ in range(_RUNS + 1))
            size = Path(command[0]).stat().st_size / 2**20
            median, worst = statistics.median(warm), max(warm)
            print(f"{name}: {size:.1f} MiB, median {median:.2f} s, worst {worst:.2f} s")


if __name__ == "__main__":
    main()
