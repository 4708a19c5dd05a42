"""The table's loop: a calypso tune in F over a bossa nova rhythm section."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from tools.sound.instruments import bass, bongo, marimba, nylon_string, shaker, steel_pan, woodblock
from tools.sound.studio import Signal, amplitude, hertz, peak_db, reverb, samples

BEATS_PER_MINUTE = 108
STEPS_PER_BAR = 8
STEP_SECONDS = 30 / BEATS_PER_MINUTE
# A decibel under the -6 dBFS limit, because Vorbis overshoots.
PEAK_DB = -7.0
# The file starts just ahead of the downbeat, so the seam does not cut through an attack.
LEAD_IN_SECONDS = 0.02


@dataclass(frozen=True)
class Chord:
    root: str
    fifth: str
    voicing: str


CHORDS = {
    "F6": Chord("F2", "C2", "A3 C4 D4 F4"),
    "Fmaj7": Chord("F2", "C2", "F3 A3 C4 E4"),
    "F9": Chord("F2", "C3", "A3 C4 Eb4 G4"),
    "Gm7": Chord("G2", "D2", "F3 Bb3 D4 G4"),
    "Am7": Chord("A2", "E2", "G3 C4 E4 A4"),
    "Bbmaj7": Chord("Bb2", "F2", "F3 A3 D4 F4"),
    "Bbm6": Chord("Bb2", "F2", "G3 Bb3 Db4 F4"),
    "C9": Chord("C2", "G2", "G3 Bb3 D4 E4"),
    "Dm7": Chord("D2", "A2", "A3 C4 D4 F4"),
}

# A bar is a chord and eight quavers of tune, where "-" holds a note and "." rests.
Bar = tuple[str, str]
HOOK = (
    ("F6", "A4 . C5 D5 . C5 . A4"),
    ("Dm7", "F5 - - D5 - - . ."),
    ("Gm7", "G4 . Bb4 D5 . C5 . Bb4"),
    ("C9", "E5 - - C5 - - . ."),
)
OPEN_ENDING = (
    ("Am7", "A4 . C5 E5 . G5 . E5"),
    ("Dm7", "F5 - - D5 - C5 A4 ."),
    ("Gm7", "Bb4 . D5 A4 - G4 . F4"),
    ("C9", "G4 - - - . . . ."),
)
CLOSED_ENDING = (
    ("Bbmaj7", "D5 . F5 A5 . G5 . F5"),
    ("C9", "G5 - - E5 - D5 C5 ."),
    ("F6", "D5 . C5 F5 - - - ."),
    ("F9", ". . . . . A4 C5 Eb5"),
)
BRIDGE = (
    ("Bbmaj7", "D5 - - - - - F5 -"),
    ("Bbm6", "G5 - - F5 - - Db5 -"),
    ("Am7", "C5 - - - - - E5 -"),
    ("Dm7", "F5 - - E5 - - A4 -"),
    ("Gm7", "Bb4 - - - - A4 Bb4 D5"),
    ("C9", "E5 - - D5 - - G4 -"),
    ("Fmaj7", "A4 - - - - - . ."),
    ("F9", ". . . . . . . ."),
)
# Mostly rests: a tune that never stops for breath wears thin within the hour.
BREATHER = (
    ("Bbmaj7", ". . . . . F4 A4 C5"),
    ("Am7", "E5 - - C5 - - . ."),
    ("Gm7", ". . . . . D4 F4 A4"),
    ("Fmaj7", "C5 - - A4 - - . ."),
    ("Bbmaj7", ". . . . . F4 A4 D5"),
    ("Am7", "C5 - - G4 - - . ."),
    ("Gm7", ". . . . . . . ."),
    ("C9", ". . . . . C4 E4 G4"),
)


@dataclass(frozen=True)
class Section:
    bars: tuple[Bar, ...]
    pan_leads: bool = False
    bongos: bool = False
    arpeggios: bool = False


FORM = (
    Section(HOOK + OPEN_ENDING),
    Section(HOOK + CLOSED_ENDING, pan_leads=True, bongos=True),
    Section(BRIDGE, pan_leads=True, bongos=True, arpeggios=True),
    Section(BREATHER),
)

# Two-bar patterns: the guitar's (step, length in steps), the clave's steps, the bongos' (step, Hz).
GUITAR_PATTERN = (((0, 1.8), (2, 1.1), (5, 2.6)), ((1, 1.6), (3, 2.6), (6, 1.2)))
CLAVE_PATTERN = ((0, 3, 6), (2, 5))
BONGO_PATTERN = (((2, 392), (3.5, 392), (6, 262), (7, 262)), ((2, 392), (5, 392), (6, 262)))
BONGO_FILL = ((4, 392), (4.5, 392), (5, 392), (6, 262), (6.5, 392), (7, 262))


@dataclass(frozen=True)
class Hit:
    step: float
    sound: Signal
    level: float
    pan: float = 0.0
    reverb: float = 0.0


def melody(rng: Generator, tune: str, pan_leads: bool) -> Iterator[Hit]:
    tokens = tune.split()
    for step, note in enumerate(tokens):
        if note in ("-", "."):
            continue
        length = 1
        while tokens[step + length : step + length + 1] == ["-"]:
            length += 1
        if pan_leads:
            sound = steel_pan(rng, hertz(note), 0.6 + length * STEP_SECONDS)
            yield Hit(step, sound, 0.4, pan=0.2, reverb=0.45)
        else:
            yield Hit(step, marimba(rng, hertz(note), 1.2), 0.55, pan=0.15, reverb=0.35)


def harmony(rng: Generator, chord: Chord, bar: int, arpeggios: bool) -> Iterator[Hit]:
    for step, note, length, level in (
        (0, chord.root, 2.7, 0.42),
        (3, chord.fifth, 0.8, 0.27),
        (4, chord.fifth, 2.7, 0.36),
        (7, chord.root, 0.8, 0.25),
    ):
        yield Hit(step, bass(hertz(note), length * STEP_SECONDS), level)
    pitches = [hertz(note) for note in chord.voicing.split()]
    for step, length in GUITAR_PATTERN[bar % 2]:
        for string, pitch in enumerate(pitches):
            sound = nylon_string(rng, pitch, length * STEP_SECONDS)
            yield Hit(step + 0.03 * string, sound, 0.15, pan=-0.45, reverb=0.3)
    if arpeggios:
        for step, pitch in zip((1, 2, 4, 5), pitches, strict=True):
            yield Hit(step, marimba(rng, 2 * pitch), 0.15, pan=0.6, reverb=0.4)


def percussion(rng: Generator, bar: int, bongos: bool, fill: bool) -> Iterator[Hit]:
    for step in range(STEPS_PER_BAR):
        yield Hit(step, shaker(rng), 0.13 if step % 2 else 0.08, pan=0.45, reverb=0.15)
        if bongos:
            yield Hit(step + 0.54, shaker(rng), 0.04, pan=0.45, reverb=0.15)
    for step in CLAVE_PATTERN[bar % 2]:
        yield Hit(step, woodblock(rng, hertz("C6")), 0.13, pan=-0.2, reverb=0.4)
    if bongos or fill:
        for stroke, pitch in BONGO_FILL if fill else BONGO_PATTERN[bar % 2]:
            yield Hit(stroke, bongo(rng, pitch), 0.2, pan=-0.3, reverb=0.25)


def performance(rng: Generator) -> Iterator[list[Hit]]:
    """Everything the band plays, a bar at a time."""
    for section in FORM:
        for bar, (chord, tune) in enumerate(section.bars):
            yield [
                *melody(rng, tune, section.pan_leads),
                *harmony(rng, CHORDS[chord], bar, section.arpeggios),
                *percussion(rng, bar, section.bongos, fill=bar == len(section.bars) - 1),
            ]


def render_music(rng: Generator) -> Signal:
    """The stereo loop, with whatever rings past the end wrapped round to the start."""
    length = samples(sum(len(section.bars) for section in FORM) * STEPS_PER_BAR * STEP_SECONDS)
    stereo, reverb_send = np.zeros((length, 2)), np.zeros(length)
    for bar, hits in enumerate(performance(rng)):
        for hit in hits:
            # No two hits land quite alike, or the band sounds like a sequencer.
            start = (bar * STEPS_PER_BAR + hit.step) * STEP_SECONDS + rng.uniform(-0.004, 0.004)
            sound = hit.sound * hit.level * rng.uniform(0.85, 1)
            span = (samples(LEAD_IN_SECONDS + start) + np.arange(len(sound))) % length
            angle = (hit.pan + 1) * np.pi / 4
            stereo[span] += np.outer(sound, (np.cos(angle), np.sin(angle)))
            reverb_send[span] += hit.reverb * sound
    for channel in range(2):
        stereo[:, channel] += 0.7 * reverb(rng, reverb_send, 1.7)
    return stereo * amplitude(PEAK_DB - peak_db(stereo))
