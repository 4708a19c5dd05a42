"""Plays a piece into a stereo loop."""

from collections.abc import Callable
from functools import cache

import numpy as np
from numpy.random import Generator

from tools.sound.instruments import Instrument
from tools.sound.meter import integrated_lufs
from tools.sound.music.score import Piece, Section, notes
from tools.sound.studio import RATE, Signal, amplitude, reverb, samples

# The file starts just ahead of the downbeat, so the seam does not cut through an attack.
LEAD_IN = samples(0.02)
TAIL = samples(4)
ROOM_SECONDS = 1.8
STRUM_SECONDS = 0.007
CEILING_DB = -8.0
TAKES = 3  # of each note: enough that a repeated one is not a copy, and few enough to be quick

Sampler = Callable[[Instrument, float, float, int], Signal]


def _record(rng: Generator, section: Section, bar: int, take: Sampler) -> Signal:
    """One section, with whatever rings on past its end."""
    tracks = np.zeros((3, section.bars * bar + TAIL))  # left, right, and what the room is sent
    for part in section.parts:
        alone = np.zeros(tracks.shape[1])
        for note in notes(part, section):
            seconds = note.length * bar / RATE + part.ring
            for string, pitch in enumerate(note.pitches):
                # No two notes land quite alike, or the band sounds like a sequencer.
                late = string * STRUM_SECONDS + rng.uniform(-0.003, 0.003)
                start = LEAD_IN + round(note.start * bar) + samples(late)
                sound = take(part.instrument, round(pitch, 2), seconds, int(rng.integers(TAKES)))
                alone[start : start + len(sound)] += note.force * rng.uniform(0.82, 1) * sound
        angle = (part.pan + 1) * np.pi / 4
        gains = part.level * np.array((np.cos(angle), np.sin(angle), part.reverb))
        tracks += np.outer(gains, alone)
        if part.echo:  # a dotted quaver apart, from side to side
            for repeat in (1, 2, 3):
                delayed = np.roll(alone, repeat * bar * 3 // 16)
                tracks[repeat % 2] += part.level * part.echo**repeat * delayed
    for side in tracks[:2]:
        side += 0.7 * reverb(rng, tracks[2], ROOM_SECONDS)
    return tracks[:2].T


def record(rng: Generator, piece: Piece) -> Signal:
    """The loop, with whatever rings past the end wrapped round to the start."""

    @cache
    def take(instrument: Instrument, pitch: float, seconds: float, number: int) -> Signal:
        return instrument(rng, pitch, seconds)

    bar = samples(240 / piece.beats_per_minute)
    length = bar * sum(section.bars for section in piece.sections)
    stereo, start = np.zeros((length + TAIL, 2)), 0
    for section in piece.sections:
        stereo[start : start + section.bars * bar + TAIL] += _record(rng, section, bar, take)
        start += section.bars * bar
    stereo[:TAIL] += stereo[length:]
    loop, ceiling = stereo[:length], amplitude(CEILING_DB)
    loop *= amplitude(piece.lufs - integrated_lufs(loop))
    # Rounds off the few peaks where the whole band lands together, and leaves the rest alone.
    return np.asarray(loop / (1 + np.square(np.square(loop / ceiling))) ** 0.25)
