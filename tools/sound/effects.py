"""The sound effects. Pitched ones are in F, like the music, so that they sit on top of it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.random import Generator

from tools.sound.instruments import (
    Instrument,
    bass,
    bongo,
    chime,
    drumhead,
    marimba,
    muted_horn,
    nylon_string,
    shaker,
    steel_pan,
    swish,
    tap,
    thump,
    woodblock,
)
from tools.sound.studio import (
    Signal,
    amplitude,
    band_pass,
    fade,
    hertz,
    loudness_db,
    mix,
    peak_db,
    resize,
    reverb,
    samples,
    timeline,
)

# A decibel under the -3 dBFS limit, because Vorbis overshoots on sharp attacks.
CEILING_DB = -4.0
ROOM_SECONDS = 0.9
COUNT_NOTES = ("F4", "G4", "A4", "C5", "D5", "F5", "G5", "A5", "C6", "D6", "F6", "G6")


@dataclass(frozen=True)
class Effect:
    perform: Callable[[Generator], Signal]
    seconds: float
    loudness_db: float
    reverb: float = 0.0

    def render(self, rng: Generator) -> Signal:
        length = samples(self.seconds)
        # Spare room at the end, so that the reverb's tail does not wrap onto the attack.
        dry = np.pad(resize(self.perform(rng), length), (0, samples(2 * ROOM_SECONDS)))
        sound = band_pass(dry + self.reverb * reverb(rng, dry, ROOM_SECONDS), 35, 12_000)
        sound = fade(sound[:length], 0.001, self.seconds / 5)
        gain_db = min(self.loudness_db - loudness_db(sound), CEILING_DB - peak_db(sound))
        return sound * amplitude(gain_db)


def run(rng: Generator, instrument: Instrument, notes: str, gap: float, seconds: float) -> Signal:
    """Notes one after another; with a tiny gap, a strummed chord."""
    tones = (instrument(rng, hertz(note), seconds) for note in notes.split())
    return mix(*((index * gap, tone) for index, tone in enumerate(tones)))


def move(rng: Generator) -> Signal:
    return mix((0, marimba(rng, hertz("C5"), 0.07)), (0, 0.5 * woodblock(rng, hertz("C6"))))


def confirm(rng: Generator) -> Signal:
    return mix(
        (0, 0.8 * marimba(rng, hertz("C5"), 0.25)),
        (0.06, marimba(rng, hertz("F5"), 0.35)),
        (0.06, 0.35 * steel_pan(rng, hertz("F5"), 0.35)),
    )


def back(rng: Generator) -> Signal:
    return run(rng, marimba, "C5 F4", 0.065, 0.25)


def refuse(rng: Generator) -> Signal:
    return mix(
        (0, muted_horn(hertz("A3"), 0.1, droop=0.5)),
        (0, 0.5 * marimba(rng, hertz("A3"), 0.14)),
        (0.14, muted_horn(hertz("F3"), 0.16, droop=1)),
        (0.14, 0.5 * marimba(rng, hertz("F3"), 0.2)),
    )


def shuffle(rng: Generator) -> Signal:
    # The cards leave the thumbs faster and faster, then the pack is knocked square.
    flicks = [
        (
            0.6 * progress**0.78 + rng.uniform(0, 0.004),
            (0.45 + 0.5 * np.sin(np.pi * progress))
            * rng.uniform(0.6, 1)
            * tap(rng, 800 + 700 * progress, rng.uniform(4000, 6500), 0.004),
        )
        for progress in np.linspace(0, 1, 32)
    ]
    return mix(
        *flicks,
        (0.05, 0.2 * swish(rng, 300, 1800, 0.35, 0.25)),
        (0.58, 0.4 * swish(rng, 900, 4500, 0.08, 0.07)),
        (0.73, 0.7 * card(rng)),
    )


def deal(rng: Generator) -> Signal:
    return mix((0, swish(rng, 1400, 5500, 0.006, 0.05)), (0.004, tap(rng, 600, 3500, 0.004)))


def pick(rng: Generator) -> Signal:
    return mix((0, 0.6 * deal(rng)), (0.012, nylon_string(rng, hertz("C5"), 0.16)))


def unpick(rng: Generator) -> Signal:
    return mix((0, 0.6 * tap(rng, 500, 2800, 0.008)), (0.008, nylon_string(rng, hertz("F4"), 0.13)))


def card(rng: Generator) -> Signal:
    return mix(
        (0, 0.7 * tap(rng, 900, 4500, 0.006)),
        (0.003, tap(rng, 180, 1100, 0.016)),
        (0.003, 0.55 * drumhead(135, 0.022, 0.5)),
        (0.01, 0.17 * swish(rng, 900, 3500, 0.015, 0.09)),
    )


def whoosh(rng: Generator) -> Signal:
    # Overlapping bands, up and then down, pass for one moving filter.
    bands = ((400, 0.6), (700, 0.9), (1200, 1.0), (1900, 0.7), (1100, 0.4), (600, 0.2))
    puffs = [
        (0.045 * index, level * swish(rng, centre / 1.5, centre * 1.5, 0.03 + 0.015 * index, 0.14))
        for index, (centre, level) in enumerate(bands)
    ]
    return mix(*puffs)


def flip(rng: Generator) -> Signal:
    return mix(
        (0, 0.5 * tap(rng, 1500, 5500, 0.003)),
        (0, 0.5 * swish(rng, 800, 3800, 0.04, 0.03)),
        (0.06, tap(rng, 700, 5000, 0.006)),
        (0.06, 0.3 * drumhead(210, 0.012, 0.4)),
    )


def die(rng: Generator) -> Signal:
    bounces = []
    for index, start in enumerate(1.24 * np.linspace(0, 1, 13) * np.linspace(0.4, 1, 13)):
        force = 0.93**index * rng.uniform(0.8, 1)
        pitch = rng.uniform(1050, 1600) - 25 * index
        bounces += [
            (start, force * woodblock(rng, pitch)),
            (start, 0.5 * force * drumhead(190, 0.016, 0.3)),
            # A second corner catches just after the first.
            (start + rng.uniform(0.014, 0.03), 0.3 * force * woodblock(rng, pitch * 1.25)),
        ]
    return mix(*bounces)


def reveal(rng: Generator) -> Signal:
    # A suspended chord: news, but not yet good or bad for anyone.
    return mix(
        (0, 0.8 * thump(rng, 73, 0.09)),
        (0, 0.6 * run(rng, steel_pan, "D4 A4 D5 E5 A5", 0.04, 1.1)),
        (0, 0.4 * shaker(rng)),
        (0.2, 0.3 * chime(hertz("D6"))),
    )


def papayoo(rng: Generator) -> Signal:
    # "Pa-pa-yooo", sliding down to the tritone over a low D.
    return mix(
        (0, 1.3 * thump(rng)),
        (0, 0.4 * run(rng, nylon_string, "D3 A3 F4", 0.008, 0.25)),
        (0, muted_horn(hertz("D4"), 0.14)),
        (0.16, muted_horn(hertz("Db4"), 0.14)),
        (0.16, 0.5 * bongo(rng, 220)),
        (0.33, thump(rng, 49, 0.17)),
        (0.33, 1.1 * muted_horn(hertz("Ab3"), 0.88, droop=1.2)),
        (0.33, 0.7 * muted_horn(hertz("D3"), 0.88, droop=1.2)),
        (0.33, 0.25 * run(rng, steel_pan, "D4 F4 Ab4", 0.012, 0.9)),
        (0.33, 0.4 * bass(hertz("D2"), 0.85)),
    )


def sweep(rng: Generator) -> Signal:
    return mix(
        (0, 0.5 * deal(rng)),
        (0, swish(rng, 500, 2800, 0.07, 0.17)),
        (0.17, 0.5 * card(rng)),
        (0.17, 0.22 * marimba(rng, hertz("F4"), 0.2)),
    )


def ouch(rng: Generator) -> Signal:
    return mix(
        (0, 0.8 * thump(rng, 90, 0.05)),
        (0, 0.7 * run(rng, marimba, "F4 D4", 0.1, 0.35)),
        (0.02, 0.7 * muted_horn(hertz("F4"), 0.32, droop=4)),
    )


def laugh(rng: Generator) -> Signal:
    notes = enumerate(("C5", "C5", "A4", "A4", "G4", "F4"))
    return mix(
        *((0.105 * n, 0.9**n * muted_horn(hertz(note), 0.085, droop=2)) for n, note in notes),
        (0, 0.3 * run(rng, marimba, "C6 C6 A5 A5 G5 F5", 0.105, 0.15)),
    )


def groan(rng: Generator) -> Signal:
    return mix(
        (0, 0.4 * bongo(rng, 170)),
        (0, muted_horn(hertz("C4"), 0.24, droop=0.7)),
        (0.25, muted_horn(hertz("A3"), 0.62, droop=4)),
    )


def taunt(rng: Generator) -> Signal:
    # The playground's "na-na na-na-na".
    chant = (("C5", 0.15), ("A4", 0.1), ("D5", 0.08), ("C5", 0.17), ("A4", 0.24))
    cues, start = [], 0.0
    for note, seconds in chant:
        voice = muted_horn(hertz(note), seconds)
        cues += [(start, voice), (start, 0.25 * steel_pan(rng, 2 * hertz(note), 0.2))]
        start += seconds + 0.02
    return mix(*cues)


def turn(rng: Generator) -> Signal:
    return mix(
        (0, run(rng, marimba, "A5 C6", 0.11, 0.5)),
        (0, 0.4 * steel_pan(rng, hertz("F5"), 0.45)),
        (0.11, 0.5 * chime(hertz("C6"), 0.65)),
    )


def join(rng: Generator) -> Signal:
    return mix(
        (0, 0.7 * bongo(rng, hertz("F4"))), (0, run(rng, steel_pan, "F4 A4 C5 F5", 0.06, 0.5))
    )


def count(rng: Generator, note: str) -> Signal:
    return mix((0, marimba(rng, hertz(note), 0.24)), (0, 0.3 * steel_pan(rng, hertz(note), 0.22)))


def total(rng: Generator) -> Signal:
    return mix(
        (0, thump(rng, 87, 0.07)),
        (0, 0.5 * bass(hertz("F2"), 0.6)),
        (0, 0.55 * run(rng, steel_pan, "F4 A4 C5 F5", 0.014, 0.9)),
        (0, 0.5 * shaker(rng)),
        (0.07, 0.3 * chime(hertz("C6"), 0.7)),
        (0.14, 0.35 * chime(hertz("F6"), 0.8)),
    )


def fanfare(rng: Generator) -> Signal:
    step, landing = 0.14, 1.26
    cues = [(0.0, 0.8 * run(rng, steel_pan, "C5 F5 A5", step, 0.5))]
    for start, lead, chord, root, seconds in (
        (0, "F4", "F3 A3 C4", "F2", 0.4),
        (3 * step, "D5 Bb5", "F3 Bb3 D4", "Bb2", 0.42),
        (6 * step, "E5 G5", "G3 C4 E4", "C3", 0.42),
        (landing, "F5 A5 C6", "F3 A3 C4 F4", "F2", 1.6),
    ):
        cues += [
            (start, 0.55 * run(rng, steel_pan, lead, 0.008, seconds)),
            (start, 0.35 * run(rng, nylon_string, chord, 0.012, seconds)),
            (start, 0.6 * bass(hertz(root), seconds)),
        ]
    cues += [(step * index, 0.3 * shaker(rng)) for index in range(10)]
    cues += [(landing - step * n / 2, 0.45 * bongo(rng, 260 + 45 * n)) for n in range(1, 5)]
    # A pan holds a note by rolling on it.
    cues += [
        (landing + 0.075 * n, 0.4 * 0.86**n * steel_pan(rng, hertz(("A5", "F5")[n % 2]), 0.6))
        for n in range(1, 13)
    ]
    sparkle = run(rng, marimba, "F5 G5 A5 C6 D6 F6", 0.06, 0.6)
    return mix(
        *cues,
        (landing, 0.8 * thump(rng, 65, 0.1)),
        (landing + 0.2, 0.25 * sparkle),
        (landing + 0.56, 0.25 * chime(hertz("F6"), 1.15)),
    )


def hold(rng: Generator) -> Signal:
    # A heartbeat, and a breath drawn in over a chord played backwards.
    chord = run(rng, steel_pan, "D4 Ab4 D5 Eb5", 0, 0.62)[::-1]
    return mix(
        (0, thump(rng, 73, 0.07)),
        (0, 0.3 * chime(hertz("D6"), 0.5)),
        (0.17, 0.7 * thump(rng, 62, 0.08)),
        (0, 0.3 * fade(chord, 0.1, 0.03)),
        (0.1, 0.45 * swish(rng, 1500, 5000, 0.48, 0.04)),
    )


def pounce(rng: Generator) -> Signal:
    # A snarl that leaps an octave, with the air it cuts. The landing is "papayoo".
    snarl = muted_horn(hertz("D3"), 0.36, droop=-14)
    snarl *= 1 - 0.6 * np.sin(np.pi * 38 * timeline(0.36)) ** 2
    return mix((0, 0.6 * bongo(rng, 196)), (0, 1.3 * snarl), (0, 0.8 * whoosh(rng)))


def point(rng: Generator) -> Signal:
    return mix((0, woodblock(rng, hertz("D6"))), (0, 0.6 * marimba(rng, hertz("D5"), 0.11)))


def duck(rng: Generator) -> Signal:
    # Something whistles past, and then "phew".
    return mix(
        (0, 0.9 * swish(rng, 1500, 5000, 0.02, 0.16)),
        (0, 0.5 * run(rng, marimba, "D6 A5 F5 C5", 0.035, 0.15)),
        (0.24, 0.5 * run(rng, steel_pan, "G5 C6", 0.11, 0.45)),
    )


def clean(rng: Generator) -> Signal:
    return mix(
        (0, 0.6 * run(rng, nylon_string, "F3 C4 F4 A4", 0.02, 1)),
        (0, 0.6 * run(rng, marimba, "F5 A5 C6 D6", 0.07, 0.4)),
        *((0.28 + 0.09 * n, 0.4 * chime(hertz(note))) for n, note in enumerate(("F6", "A6", "C7"))),
    )


def reward(rng: Generator) -> Signal:
    return mix(
        (0, 0.6 * run(rng, steel_pan, "C5 F5 A5", 0.08, 0.4)),
        (0.3, 0.5 * run(rng, steel_pan, "F5 C6", 0.012, 0.8)),
        *((0.3 + 0.06 * n, 0.3 * chime(hertz(note))) for n, note in enumerate(("C6", "F6", "C7"))),
    )


def overtake(rng: Generator) -> Signal:
    return mix(
        (0, 0.5 * whoosh(rng)),
        (0, 0.6 * run(rng, marimba, "C5 D5 F5 G5", 0.04, 0.15)),
        (0.16, 0.7 * run(rng, steel_pan, "A5 C6", 0.01, 0.45)),
    )


def last_round(rng: Generator) -> Signal:
    # A ring's bell, then horns that stop on the dominant: there is one more to come.
    cues = [(0.17 * n, 0.6 * chime(hertz("C6"), 0.8)) for n in range(3)]
    for start, chord, seconds in (
        (0.55, "Bb3 F4", 0.16),
        (0.75, "Bb3 F4", 0.12),
        (0.92, "C4 G4", 0.8),
    ):
        cues += [(start, 0.7 * muted_horn(hertz(note), seconds)) for note in chord.split()]
        cues.append((start, 0.6 * thump(rng, 65, 0.08)))
    return mix(*cues, (0.92, 0.5 * bass(hertz("C2"), 0.8)), (0.92, 0.3 * chime(hertz("G6"))))


def cheer(rng: Generator) -> Signal:
    # A small crowd: whoops that rise, over hands that tire.
    whoops = [
        (rng.uniform(0, 0.5), 0.3 * muted_horn(rng.uniform(260, 620), rng.uniform(0.4, 0.9), -5))
        for _ in range(12)
    ]
    claps = [
        (
            start,
            (1 - start / 2.2)
            * rng.uniform(0.3, 0.7)
            * tap(rng, rng.uniform(600, 1300), 3500, 0.007),
        )
        for start in 1.9 * rng.uniform(0, 1, 110) ** 1.3
    ]
    return mix(
        (0, 0.5 * tap(rng, 900, 3500, 0.007)),
        (0, 0.3 * swish(rng, 500, 2200, 0.2, 1.5)),
        *whoops,
        *claps,
    )


# The more often an effect is heard, the quieter it is.
EFFECTS = {
    "move": Effect(move, 0.08, -30),
    "confirm": Effect(confirm, 0.45, -20, reverb=0.14),
    "back": Effect(back, 0.35, -23, reverb=0.12),
    "refuse": Effect(refuse, 0.38, -22, reverb=0.08),
    "shuffle": Effect(shuffle, 0.9, -25, reverb=0.08),
    "deal": Effect(deal, 0.08, -31),
    "pick": Effect(pick, 0.2, -25, reverb=0.1),
    "unpick": Effect(unpick, 0.17, -27, reverb=0.1),
    "card": Effect(card, 0.16, -25, reverb=0.06),
    "whoosh": Effect(whoosh, 0.48, -26, reverb=0.1),
    "flip": Effect(flip, 0.14, -28, reverb=0.06),
    "die": Effect(die, 1.4, -21, reverb=0.12),
    "reveal": Effect(reveal, 1.3, -16, reverb=0.28),
    "papayoo": Effect(papayoo, 1.3, -14, reverb=0.22),
    "sweep": Effect(sweep, 0.4, -26, reverb=0.1),
    "ouch": Effect(ouch, 0.5, -19, reverb=0.14),
    "laugh": Effect(laugh, 0.8, -22, reverb=0.12),
    "groan": Effect(groan, 1.0, -22, reverb=0.12),
    "taunt": Effect(taunt, 1.0, -22, reverb=0.12),
    "turn": Effect(turn, 0.8, -22, reverb=0.22),
    "join": Effect(join, 0.75, -18, reverb=0.2),
    **{
        # The ear favours the upper notes, so they are trimmed to keep the run even.
        f"count-{step}": Effect(partial(count, note=note), 0.26, -22 - step / 6, reverb=0.1)
        for step, note in enumerate(COUNT_NOTES)
    },
    "total": Effect(total, 1.1, -16, reverb=0.24),
    "fanfare": Effect(fanfare, 3.0, -14, reverb=0.26),
    "hold": Effect(hold, 0.75, -20, reverb=0.2),
    "pounce": Effect(pounce, 0.5, -19, reverb=0.12),
    "point": Effect(point, 0.13, -28, reverb=0.08),
    "duck": Effect(duck, 0.85, -20, reverb=0.18),
    "clean": Effect(clean, 1.4, -18, reverb=0.28),
    "reward": Effect(reward, 1.3, -20, reverb=0.28),
    "overtake": Effect(overtake, 0.65, -20, reverb=0.16),
    "last-round": Effect(last_round, 1.9, -17, reverb=0.26),
    "cheer": Effect(cheer, 2.1, -21, reverb=0.3),
}
