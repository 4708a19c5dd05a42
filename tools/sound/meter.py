"""Loudness and true peak, after ITU-R BS.1770. Signals are stereo, as the mixer plays them."""

import numpy as np

from tools.sound.studio import RATE, Signal

BLOCK = RATE // 10
# The standard's two filters, as it gives them for 48 kHz: the head, and the ear's loss of bass.
K_WEIGHTING = (
    ((1.53512486, -2.69169619, 1.19839281), (1, -1.69065929, 0.73248077)),
    ((1, -2, 1), (1, -1.99004745, 0.99007225)),
)


def _moments(stereo: Signal) -> Signal:
    """The weighted power of each 0.4 s, every tenth of a second."""
    z = np.exp(2j * np.pi * np.fft.rfftfreq(BLOCK, 1 / RATE) / 48_000)
    gains = [np.abs(np.polyval(b, z) / np.polyval(a, z)) ** 2 for b, a in K_WEIGHTING]
    weights = 2 * np.prod(gains, axis=0) / BLOCK**2
    powers = [
        (weights @ np.abs(np.fft.rfft(stereo[start : start + BLOCK], BLOCK, axis=0)) ** 2).sum()
        for start in range(0, len(stereo), BLOCK)
    ]
    return np.convolve(powers, np.full(4, 0.25))


def _lufs(power: float) -> float:
    return float(10 * np.log10(power) - 0.691)


def integrated_lufs(stereo: Signal) -> float:
    """How loud it is on the whole, leaving out its silences."""
    moments = _moments(stereo)
    return _lufs(moments[moments > moments.mean() / 10].mean())


def momentary_lufs(stereo: Signal) -> float:
    """How loud its loudest 0.4 s is."""
    return _lufs(_moments(stereo).max())


def true_peak_db(stereo: Signal) -> float:
    """The highest that the wave goes, between samples too. Only near the highest can it do so."""
    heights = np.abs(stereo)
    crests = np.unique(np.flatnonzero(heights > 0.8 * heights.max()) // 2 // BLOCK)
    peak = 0.0
    for start in crests * BLOCK:
        part = stereo[max(0, start - 64) : start + BLOCK + 64]
        finer = 4 * np.fft.irfft(np.fft.rfft(part, 8192, axis=0), 4 * 8192, axis=0)
        peak = max(peak, np.abs(finer[4 * 64 * (start > 0) :][: 4 * BLOCK]).max())
    return float(20 * np.log10(peak))
