"""The fruits speak wordless syllables. A throat says who it is, and a tune how they feel."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.random import Generator

from tools.sound.effects import Effect
from tools.sound.instruments import tap
from tools.sound.studio import Signal, fade, hertz, mix, noise, timeline

HIGHEST_HARMONIC_HZ = 7000
# The two lowest resonances of a grown-up mouth, in hertz.
VOWELS = {"a": (780, 1250), "e": (500, 1850), "i": (300, 2300), "o": (480, 850), "u": (320, 750)}


@dataclass(frozen=True)
class Throat:
    pitch: str
    size: float  # of the mouth: the larger, the lower its resonances
    dullness: float  # how fast the harmonics fall away
    pace: float  # the length of a syllable, where 1 is ordinary
    reach: float = 1  # how far the pitch travels
    stutter: int = 1  # how many pieces a short syllable breaks into
    swing: float = 0  # how much longer every other syllable is
    clipped: float = 0.15  # the share of a syllable that is silence
    scoop: float = 0  # semitones from which each syllable slides in
    vibrato: tuple[float, float] = (6, 0.1)  # hertz, semitones
    rasp: tuple[float, float] = (0, 0)  # hertz, depth
    evens: float = 1  # the level of the even harmonics: without them it is hollow
    breath: float = 0.02
    click: float = 0.1  # the consonant
    trim_db: float = 0  # the ear favours a bright voice, and slights a brief one


THROATS = {
    # Warm and sing-song.
    "mango": Throat("F4", 0.9, 1.3, 1, swing=0.25, scoop=-2, vibrato=(6, 0.35)),
    # A quick, fuzzy chirp.
    "kiwi": Throat("D5", 0.7, 1.1, 0.85, stutter=2, clipped=0.35, scoop=4, breath=0.16),
    # Deep, hollow and blunt.
    "coco": Throat("F2", 1.15, 0.8, 1.25, reach=0.5, clipped=0.4, scoop=3, evens=0.1, click=0.7),
    # A tiny, pure squeak.
    "lychee": Throat(
        "A5", 0.55, 2.4, 0.65, reach=0.7, clipped=0.3, scoop=-5, vibrato=(11, 0.5), trim_db=1
    ),
    # Brassy, with a swagger.
    "pineapple": Throat("F3", 1, 0.4, 1, swing=0.45, rasp=(70, 0.45), click=0.4),
    # An old, breathy quaver.
    "fig": Throat("D3", 1, 1.9, 1.3, reach=0.7, vibrato=(8, 1.3), breath=0.1, click=0),
    # Round, slow and bubbling.
    "melon": Throat("Bb2", 1.35, 1.6, 1.45, clipped=0.02, scoop=-4, rasp=(17, 0.6), click=0),
    # A kazoo that slips about.
    "banana": Throat(
        "C4", 0.62, 0.0, 0.8, reach=1.6, stutter=3, clipped=0.05, scoop=-7, evens=0.3, trim_db=-2.5
    ),
}

# A syllable is its vowels, its length in seconds, and the semitones that it passes through.
Syllable = tuple[str, float, tuple[float, ...]]
LONG_SECONDS = 0.2
FEELINGS: dict[str, tuple[float, tuple[Syllable, ...]]] = {
    "happy": (-23, (("ia", 0.12, (0, 2)), ("e", 0.12, (4,)), ("ei", 0.24, (7, 9)))),
    "ouch": (-21, (("a", 0.1, (7, 10)), ("aaou", 0.42, (10, 8, 2, -4)))),
    "nervous": (
        -26,
        (("e", 0.08, (3,)), ("e", 0.08, (4,)), ("e", 0.08, (3,)), ("ui", 0.2, (3, 6))),
    ),
    "smug": (-25, (("ue", 0.2, (2, 5)), ("e", 0.12, (0,)), ("eu", 0.22, (-1, -3)))),
    "triumphant": (-21, (("a", 0.12, (0,)), ("a", 0.12, (4,)), ("uaoo", 0.46, (7, 12, 12, 11)))),
    "talk": (-26, (("a", 0.1, (0,)), ("i", 0.09, (2,)), ("o", 0.1, (-1,)), ("ea", 0.13, (2, 0)))),
}


def _through(points: Signal | tuple[float, ...], progress: Signal) -> Signal:
    return np.asarray(np.interp(progress, np.linspace(0, 1, len(points)), points))


def sing(rng: Generator, throat: Throat, syllable: Syllable) -> Signal:
    vowels, seconds, tune = syllable
    time = timeline(seconds)
    progress = time / seconds
    semitones = throat.reach * _through(tune, progress) + throat.scoop * np.exp(-time / 0.025)
    semitones += throat.vibrato[1] * np.sin(2 * np.pi * throat.vibrato[0] * time)
    pitch = hertz(throat.pitch) * 2 ** (semitones / 12)
    phase = 2 * np.pi * np.cumsum(pitch) * time[1]
    mouth = np.array([(*VOWELS[vowel], 2800) for vowel in vowels]) / throat.size
    formants = [_through(column, progress) for column in mouth.T]
    tone = np.zeros_like(time)
    for harmonic in range(1, int(HIGHEST_HARMONIC_HZ / pitch.max()) + 1):
        resonance = 0.08 + sum(
            level / (1 + ((harmonic * pitch - formant) / (70 + 0.09 * formant)) ** 2)
            for formant, level in zip(formants, (1, 0.8, 0.35), strict=True)
        )
        level = (1 if harmonic % 2 else throat.evens) / harmonic**throat.dullness
        # Spread phases keep a low voice from being a row of spikes.
        tone += level * resonance * np.sin(harmonic * phase + 0.35 * harmonic**2)
    tone /= tone.std()
    tone += 2 * throat.breath * noise(rng, seconds, 900 / throat.size, 3000 / throat.size)
    tone *= 1 - throat.rasp[1] * np.sin(np.pi * throat.rasp[0] * time) ** 2
    consonant = 2 * throat.click * tap(rng, 500 / throat.size, 2500 / throat.size, 0.004)
    return mix((0, fade(tone, 0.008, seconds / 2.5)), (0, consonant))


def _phrased(throat: Throat, syllables: tuple[Syllable, ...]) -> Iterator[Syllable]:
    for index, (vowels, seconds, tune) in enumerate(syllables):
        pieces = throat.stutter if index == 0 and seconds < LONG_SECONDS else 1
        stretch = throat.pace * (1 + throat.swing * (-1) ** index) / pieces**0.4
        yield from [(vowels, seconds * stretch, tune)] * pieces


def speak(rng: Generator, throat: Throat, syllables: tuple[Syllable, ...]) -> Signal:
    cues, start = [], 0.0
    for vowels, seconds, tune in _phrased(throat, syllables):
        cues.append((start, sing(rng, throat, (vowels, seconds * (1 - throat.clipped), tune))))
        start += seconds
    return mix(*cues)


VOICES = {
    f"voices/{character}-{feeling}": Effect(
        partial(speak, throat=throat, syllables=syllables),
        sum(seconds for _, seconds, _ in _phrased(throat, syllables)) + 0.15,
        loudness_db + throat.trim_db,
        reverb=0.1,
    )
    for character, throat in THROATS.items()
    for feeling, (loudness_db, syllables) in FEELINGS.items()
}
