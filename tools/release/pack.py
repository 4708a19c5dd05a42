"""Pack this system's build as its downloads, in build/downloads: python -m tools.release.pack"""

import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from game import __version__
from game.assets import ASSETS

ROOT = Path(__file__).resolve().parents[2]
DIST, DOWNLOADS = ROOT / "dist", ROOT / "build" / "downloads"
LICENCES = ROOT / "build" / "build" / "LICENCES.txt"


def main() -> None:
    DOWNLOADS.mkdir(exist_ok=True)
    stem = f"Papayoo-{__version__}"
    if sys.platform == "win32":
        shutil.copy(DIST / "Papayoo.exe", DOWNLOADS)
        shutil.copy(DIST / "Papayoo-folder.zip", DOWNLOADS / f"{stem}-windows.zip")
        shutil.copy(LICENCES, DOWNLOADS / "LICENCES-windows.txt")
    elif sys.platform == "darwin":
        # ditto keeps the bundle's links and signature, which zipfile would lose.
        app, archive = DIST / "Papayoo.app", DOWNLOADS / f"{stem}-macos.zip"
        subprocess.run(["ditto", "-c", "-k", "--keepParent", app, archive], check=True)
    else:
        here = Path(__file__).parent
        with tarfile.open(DOWNLOADS / f"{stem}-linux.tar.gz", "w:gz") as tar:
            for path in (DIST / "Papayoo", here / "papayoo.desktop", here / "install.sh", LICENCES):
                tar.add(path, f"Papayoo/{path.name}")
            tar.add(ASSETS / "art" / "icon.svg", "Papayoo/papayoo.svg")


if __name__ == "__main__":
    main()
