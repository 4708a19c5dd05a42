"""Single notes, hits and scraps of foley, each peaking at roughly one."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.random import Generator

from tools.sound.studio import Signal, fade, mix, noise, timeline

HIGHEST_PARTIAL_HZ = 11_000

Instrument = Callable[[Generator, float, float], Signal]  # given hertz and seconds


def ring(pitch: float, seconds: float, modes: Iterable[tuple[float, float, float]]) -> Signal:
    """A struck body, from each mode's (frequency ratio, level, decay time)."""
    time = timeline(seconds)
    tone = np.zeros_like(time)
    for ratio, level, decay in modes:
        if pitch * ratio < HIGHEST_PARTIAL_HZ:
            tone += level * np.sin(2 * np.pi * pitch * ratio * time) * np.exp(-time / decay)
    return tone


def tap(rng: Generator, low: float, high: float, decay: float) -> Signal:
    """The noise of contact: a mallet, a fingertip, the edge of a card."""
    seconds = 7 * decay
    burst = noise(rng, seconds, low, high) * np.exp(-timeline(seconds) / decay)
    return 0.5 * fade(burst, 0.0005, decay)


def swish(rng: Generator, low: float, high: float, rise: float, fall: float) -> Signal:
    """Air, or paper sliding."""
    return 0.3 * fade(noise(rng, rise + fall, low, high), rise, fall)


def marimba(rng: Generator, pitch: float, seconds: float = 0.9) -> Signal:
    # Bars are carved to sound near 1:4:10, and short bars die away sooner.
    decay = min(0.24 * (440 / pitch) ** 0.6, seconds / 4)
    modes = [(1, 0.8, decay), (2, 0.04, decay / 2), (3.98, 0.26, decay / 4), (9.9, 0.06, 0.012)]
    bar = fade(ring(pitch, seconds, modes), 0.0015, seconds / 3)
    return mix((0, bar), (0, 0.14 * tap(rng, 500, 2800, 0.004)))


def steel_pan(rng: Generator, pitch: float, seconds: float = 1.2) -> Signal:
    decay = seconds / 3.5
    struck = [(1, 0.62, decay), (1.004, 0.1, decay), (2.76, 0.05, 0.03), (5.4, 0.03, 0.02)]
    # The overtones swell just after the strike and beat slowly: that is what says "pan".
    blooming = [
        (2.001, 0.36, decay * 0.7),
        (2.011, 0.11, decay * 0.7),
        (3.005, 0.17, decay * 0.45),
        (4.012, 0.07, decay * 0.35),
        (6.02, 0.02, decay * 0.2),
    ]
    tone = fade(ring(pitch, seconds, struck), 0.003, seconds / 3)
    tone += fade(ring(pitch, seconds, blooming), 0.028, seconds / 3)
    return mix((0, tone), (0, 0.08 * tap(rng, 600, 3000, 0.005)))


def chime(pitch: float, seconds: float = 0.9) -> Signal:
    decay = seconds / 4
    modes = [(1, 0.7, decay), (1.003, 0.2, decay), (2.76, 0.12, decay / 3), (5.4, 0.04, 0.03)]
    return fade(ring(pitch, seconds, modes), 0.002, seconds / 3)


def nylon_string(rng: Generator, pitch: float, seconds: float = 0.6) -> Signal:
    plucked_at = rng.uniform(0.16, 0.22)
    modes = [
        (n * (1 + 3e-5 * n**2), np.sin(np.pi * n * plucked_at) / n**1.3, 0.6 / (1 + 0.13 * n**1.7))
        for n in range(1, 17)
    ]
    return 0.8 * fade(ring(pitch, seconds, modes), 0.003, seconds / 3)


def bass(pitch: float, seconds: float) -> Signal:
    # The overtones carry the line on speakers too small for the fundamental.
    modes = [(1, 0.75, 0.7), (2, 0.38, 0.4), (3, 0.17, 0.22), (4, 0.08, 0.13), (5, 0.03, 0.08)]
    return fade(ring(pitch, seconds, modes), 0.008, min(0.1, seconds / 3))


def muted_horn(pitch: float, seconds: float, droop: float = 0) -> Signal:
    """A "wah" that opens, closes, and sags by `droop` semitones."""
    time = timeline(seconds)
    progress = time / seconds
    semitones = 0.25 * progress * np.sin(2 * np.pi * 6 * time) - droop * progress**2
    phase = 2 * np.pi * np.cumsum(pitch * 2 ** (semitones / 12)) * time[1]
    opening = 350 + 900 * np.sin(np.pi * progress**0.55) ** 2
    tone = np.zeros_like(time)
    for harmonic in range(1, 21):
        tone += np.sin(harmonic * phase) / harmonic**0.8 / (1 + (harmonic * pitch / opening) ** 4)
    return 0.5 * fade(tone, 0.012, seconds / 2.5)


def drumhead(pitch: float, decay: float, tightening: float) -> Signal:
    """A skin that starts sharp, stretched by the blow, and settles."""
    time = timeline(6 * decay)
    phase = 2 * np.pi * pitch * (time + tightening * 0.02 * (1 - np.exp(-time / 0.02)))
    tone = np.zeros_like(time)
    for ratio, level in ((1, 0.8), (1.59, 0.25), (2.14, 0.12), (2.65, 0.06)):
        tone += level * np.sin(ratio * phase) * np.exp(-time * ratio**1.5 / decay)
    return fade(tone, 0.001, decay)


def bongo(rng: Generator, pitch: float) -> Signal:
    return mix((0, drumhead(pitch, 0.05, 0.12)), (0, 0.25 * tap(rng, 900, 4000, 0.005)))


def thump(rng: Generator, pitch: float = 58, decay: float = 0.13) -> Signal:
    return mix((0, drumhead(pitch, decay, 1.3)), (0, 0.3 * tap(rng, 120, 900, 0.014)))


def woodblock(rng: Generator, pitch: float) -> Signal:
    modes = [(1, 0.7, 0.012), (1.73, 0.3, 0.007), (2.9, 0.15, 0.004)]
    block = fade(ring(pitch, 0.08, modes), 0.0006, 0.02)
    return mix((0, block), (0, 0.3 * tap(rng, 1000, 4500, 0.002)))


def shaker(rng: Generator) -> Signal:
    return fade(noise(rng, 0.11, 4000, 8500) * np.exp(-timeline(0.11) / 0.028), 0.014, 0.03) / 2


def electric_piano(pitch: float, seconds: float) -> Signal:
    time = timeline(seconds)
    phase = 2 * np.pi * pitch * time
    tine = np.sin(phase + 1.4 * np.exp(-time / 0.3) * np.sin(phase)) * np.exp(-time / 1.1)
    return 0.8 * fade(tine * (1 - 0.2 * np.sin(np.pi * 4.5 * time) ** 2), 0.004, seconds / 3)


def _held(pitch: float, seconds: float, levels: Iterable[float], vibrato: float) -> Signal:
    """Steady harmonics, with a vibrato that sets in once the note has lasted."""
    time = timeline(seconds)
    semitones = vibrato * np.clip(3 * time - 0.4, 0, 1) * np.sin(2 * np.pi * 5.3 * time)
    phase = 2 * np.pi * np.cumsum(pitch * 2 ** (semitones / 12)) * time[1]
    tone = np.zeros_like(time)
    for harmonic, level in enumerate(levels, 1):
        if pitch * harmonic < HIGHEST_PARTIAL_HZ:
            tone += level * np.sin(harmonic * phase)
    return tone


def flute(rng: Generator, pitch: float, seconds: float) -> Signal:
    breath = 0.03 * noise(rng, seconds, 2 * pitch, 5 * pitch)
    return fade(_held(pitch, seconds, (0.8, 0.2, 0.1, 0.03), 0.18) + breath, 0.04, seconds / 3)


def chip(pitch: float, seconds: float) -> Signal:
    """An arcade cabinet's pulse wave, with its edge taken off."""
    levels = [np.sin(np.pi * n / 4) / n / (1 + (n * pitch / 3500) ** 2) for n in range(1, 14)]
    tone = _held(pitch, seconds, levels, 0.25) * (0.55 + 0.45 * np.exp(-timeline(seconds) / 0.1))
    return fade(tone, 0.004, min(0.08, seconds / 3))


def pad(pitch: float, seconds: float) -> Signal:
    levels = [0.4 / n / (1 + (n * pitch / 1100) ** 2) for n in range(1, 7)]
    strings = [_held(pitch * detuning, seconds, levels, 0.05) for detuning in (0.997, 1, 1.004)]
    return fade(np.sum(strings, axis=0), seconds / 4, seconds / 3)


def clap(rng: Generator) -> Signal:
    return mix(*((0.009 * n, tap(rng, 900, 3200, 0.004 + 0.004 * n**2)) for n in range(3)))


def cricket(rng: Generator) -> Signal:
    chirp = fade(np.sin(2 * np.pi * rng.uniform(4100, 4500) * timeline(0.025)), 0.006, 0.012)
    return mix(*((0.036 * n, chirp) for n in range(4)))
