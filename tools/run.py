"""Play, test or build from a fresh checkout, on a machine that has only Python.

    python3 tools/run.py play [ARGUMENTS OF papayoo]
    python3 tools/run.py test [ARGUMENTS OF pytest]
    python3 tools/run.py build    (makes the file to double-click, in dist)

What is needed goes into .venv, once for each change to pyproject.toml.
"""

import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

COMMANDS = {
    "play": ("", [str(ROOT / "main.py")]),
    "test": (
        "[test]",
        ["-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"],
    ),
    "build": ("[build]", ["-m", "PyInstaller", "--noconfirm", "--log-level=WARN", "build.spec"]),
}
BUILT = {"win32": "Papayoo.exe", "darwin": "Papayoo.app"}


def install(extras: str) -> None:
    stamp, wanted = ENVIRONMENT / f"installed{extras}", (ROOT / "pyproject.toml").read_bytes()
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    if not PYTHON.exists():
        venv.create(ENVIRONMENT, with_pip=True)
    print(f"Installing into {ENVIRONMENT} ...", file=sys.stderr)
    if subprocess.call([PYTHON, "-m", "pip", "install", "--quiet", "-e", f".{extras}"], cwd=ROOT):
        sys.exit("The installation failed. Papayoo needs Python 3.11 or later.")
    stamp.write_bytes(wanted)


def main(arguments: list[str]) -> int:
    if not arguments or arguments[0] not in COMMANDS:
        sys.exit(__doc__)
    extras, command = COMMANDS[arguments[0]]
    install(extras)
    folder = None if arguments[0] == "play" else ROOT
    status = subprocess.call([PYTHON, *command, *arguments[1:]], cwd=folder)
    if arguments[0] == "build" and not status:
        print(f"Double-click {ROOT / 'dist' / BUILT.get(sys.platform, 'Papayoo')}")
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
