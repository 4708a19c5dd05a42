"""How a piece is written down, and the notes that this comes to.

A line of music is bars between "|", each divided evenly among its steps. A step is a note, or "-"
to hold the last one, or "." to rest. A line that is shorter than its section goes round again.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tools.sound.instruments import Instrument
from tools.sound.studio import hertz

# The semitones of a chord's "1", "3", "5" and "7". A ninth takes the root's place in the chord.
QUALITIES = {
    "maj7": (0, 4, 7, 11),
    "6": (0, 4, 7, 9),
    "7": (0, 4, 7, 10),
    "9": (0, 4, 7, 10, 14),
    "sus": (0, 5, 7, 10),
    "m6": (0, 3, 7, 9),
    "m7": (0, 3, 7, 10),
    "m9": (0, 3, 7, 10, 14),
    "m7b5": (0, 3, 6, 10),
}


@dataclass(frozen=True)
class Part:
    """What one player plays.

    A note is a pitch such as "Bb4"; or a degree of the chord, "1", "3", "5", "7" or "8"; or "c" for
    the whole chord; or "A" to "D" for its notes from the lowest up; or, on a drum, "x"
    for a stroke and "o" for a soft one.
    """

    instrument: Instrument
    level: float
    line: str = "."
    lowest: str = "F3"  # chords lie in the octave above this; a drum is tuned to it
    pan: float = 0.0
    reverb: float = 0.3
    ring: float = 0.0  # seconds for which a note outlasts its steps
    echo: float = 0.0

    def playing(self, line: str) -> "Part":
        return replace(self, line=line)


@dataclass(frozen=True)
class Section:
    chords: str  # one to a bar
    parts: tuple[Part, ...]

    @property
    def bars(self) -> int:
        return len(self.chords.split())


@dataclass(frozen=True)
class Piece:
    beats_per_minute: int
    lufs: float
    sections: tuple[Section, ...]


@dataclass(frozen=True)
class Note:
    start: float  # in bars, as is its length
    length: float
    pitches: tuple[float, ...]
    force: float


def _fold(pitch: float, lowest: str) -> float:
    floor = 0.99 * hertz(lowest)
    while pitch < floor:
        pitch *= 2
    return pitch


def _pitches(token: str, chord: str, lowest: str) -> tuple[float, ...]:
    if token in ("x", "o"):
        return (hertz(lowest),)
    if len(token) > 1:
        return (hertz(token),)
    _, root, quality = re.split(r"^([A-G]b?)", chord)
    tones = [hertz(f"{root}0") * 2 ** (semitones / 12) for semitones in QUALITIES[quality]]
    if token == "8":
        return (2 * _fold(tones[0], lowest),)
    if token.isdigit():
        return (_fold(tones["1357".index(token)], lowest),)
    voicing = sorted(_fold(tone, lowest) for tone in tones[-4:])
    return tuple(voicing) if token == "c" else (voicing["ABCD".index(token)],)


def notes(part: Part, section: Section) -> Iterator[Note]:
    bars = part.line.split("|")
    for bar, chord in enumerate(section.chords.split()):
        steps = bars[bar % len(bars)].split()
        for step, token in enumerate(steps):
            if token in ("-", "."):
                continue
            held = 1
            while steps[step + held : step + held + 1] == ["-"]:
                held += 1
            pitches, force = _pitches(token, chord, part.lowest), 0.5 if token == "o" else 1
            yield Note(bar + step / len(steps), held / len(steps), pitches, force)
