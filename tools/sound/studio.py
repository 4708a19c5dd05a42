"""Signal basics: time, pitch, filters, mixing, reverb and level."""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 44_100
SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def timeline(seconds: float) -> Signal:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def hertz(note: str) -> float:
    """The frequency of a note written like "A4" or "Bb3"."""
    semitones = SEMITONES_FROM_A[note[0]] - note.count("b") + 12 * (int(note[-1]) - 4)
    return 440 * 2 ** (semitones / 12)


def amplitude(decibels: float) -> float:
    return 10 ** (decibels / 20)


def peak_db(signal: Signal) -> float:
    return float(20 * np.log10(np.abs(signal).max()))


def loudness_db(signal: Signal) -> float:
    """The loudest tenth of a second, discounting the bass that small speakers lose."""
    power = band_pass(signal, 150, 16_000) ** 2
    window = samples(0.1)
    energy = np.cumsum(np.pad(power, window))
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window))


def fade(signal: Signal, attack: float, release: float) -> Signal:
    """Ease both ends to zero so that nothing clicks."""
    time = np.arange(len(signal)) / RATE
    ramp = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    return np.asarray(signal * np.sin(ramp * np.pi / 2) ** 2)


def band_pass(signal: Signal, low: float, high: float) -> Signal:
    # The padding keeps the filter's ringing from wrapping round to the other end.
    size = 1 << (len(signal) + 4096).bit_length()
    laplace = 1j * np.fft.rfftfreq(size, 1 / RATE)
    high_pass = laplace**2 / (laplace**2 + 2**0.5 * low * laplace + low**2)
    low_pass = high**2 / (laplace**2 + 2**0.5 * high * laplace + high**2)
    return np.fft.irfft(np.fft.rfft(signal, size) * high_pass * low_pass)[: len(signal)]


def noise(rng: Generator, seconds: float, low: float, high: float) -> Signal:
    """Noise of unit power between two frequencies, filtered twice to take the hiss off."""
    band = band_pass(band_pass(rng.standard_normal(samples(seconds)), low, high), low, high)
    return band / float(band.std())


def mix(*cues: tuple[float, Signal]) -> Signal:
    """Sum signals, each starting at its own time in seconds."""
    total = np.zeros(max(samples(start) + len(signal) for start, signal in cues))
    for start, signal in cues:
        total[samples(start) : samples(start) + len(signal)] += signal
    return total


def resize(signal: Signal, length: int) -> Signal:
    return np.pad(signal[:length], (0, max(0, length - len(signal))))


def reverb(rng: Generator, signal: Signal, seconds: float) -> Signal:
    """The room's answer alone, treated as a loop: a tail past the end returns at the start."""
    time = timeline(seconds)
    body = noise(rng, seconds, 200, 2500) * np.exp(-7 * time / seconds)
    air = noise(rng, seconds, 2500, 7000) * np.exp(-14 * time / seconds)
    response = mix((0.014, fade(body + 0.6 * air, 0.01, 0.05)))
    # Scaled so that the midrange comes back about as loud as it went in.
    response *= 0.33 / np.linalg.norm(response)
    size = len(signal)
    return np.fft.irfft(np.fft.rfft(signal) * np.fft.rfft(response, size), size)
