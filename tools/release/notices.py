"""Gathers the licences of everything that a bundle contains into one file."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from importlib import metadata
from pathlib import Path

from game.assets import ASSETS

Entry = tuple[str, str | None, str]
"""A row of PyInstaller's tables: the name in the bundle, the source file and the kind."""

_LICENCE_NAME = re.compile(r"(LICEN[CS]E|COPYING|NOTICE|LGPL)[^/]*$")
_HEADING = """Papayoo contains the works below, each unmodified and under its own licence.
The source of pygame-ce and of its libraries is at https://github.com/pygame-community/pygame-ce.
To use another build of any of them, run Papayoo from its source or rebuild it with build.spec.
"""


def write(path: Path, contents: Sequence[Entry]) -> Path:
    sections = [_HEADING]
    for title, file in _licences(contents):
        text = file.read_text(encoding="utf-8", errors="replace")
        sections.append(f"{'=' * 80}\n{title}\n{'=' * 80}\n{text}")
    path.write_text("\n".join(sections), encoding="utf-8")
    return path


def _licences(contents: Sequence[Entry]) -> Iterator[tuple[str, Path]]:
    yield "League Spartan", ASSETS / "fonts" / "OFL.txt"
    yield "Python", _python_licence()
    owners = metadata.packages_distributions()
    packages = {re.split(r"[./\\]", name)[0] for name, _, _ in contents}
    names = {owner for package in packages - {"game"} for owner in owners.get(package, [])}
    for name in sorted({*names, "pyinstaller"}):
        files = [file for file in metadata.files(name) or [] if _LICENCE_NAME.match(file.name)]
        if not files:
            raise RuntimeError(f"{name} is in the bundle, but no licence of it was found")
        for file in files:
            yield f"{name} {metadata.version(name)}: {file.name}", Path(str(file.locate()))
    # pygame-ce's wheels hold these libraries without their licences.
    for path in sorted((Path(__file__).parent / "licences").iterdir()):
        yield f"With pygame-ce: {path.stem.removeprefix('LICENSE.')}", path
    yield from _system_licences([source for _, source, kind in contents if kind == "BINARY"])


def _python_licence() -> Path:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    return next(path for folder in folders for path in folder.glob("LICENSE*.txt"))


def _system_licences(libraries: Sequence[str | None]) -> Iterator[tuple[str, Path]]:
    """Those of the libraries that a Linux build takes from the machine."""
    names = [
        f"*/{Path(path).name}"
        for path in libraries
        if path and path.startswith(("/lib", "/usr/lib"))
    ]
    if names and shutil.which("dpkg-query"):
        found = subprocess.run(["dpkg-query", "-S", *names], capture_output=True, text=True).stdout
        for package in sorted({line.split(":")[0] for line in found.splitlines()}):
            if (path := Path("/usr/share/doc", package, "copyright")).exists():
                yield package, path
