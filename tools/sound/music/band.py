"""The players, and the grooves that they know. `Part` explains how a line is written."""

from dataclasses import replace

from tools.sound import instruments as play
from tools.sound.music.score import Part

# Those who take the tune.
MARIMBA = Part(play.marimba, 0.6, pan=0.15, reverb=0.35, ring=0.7)
PAN = Part(play.steel_pan, 0.42, pan=0.2, reverb=0.45, ring=0.6)
FLUTE = Part(play.flute, 0.2, pan=0.1, reverb=0.55, ring=0.05, echo=0.15)
GUITAR = Part(play.nylon_string, 0.48, pan=0.2, reverb=0.4, ring=0.3)
CHIP = Part(lambda _, hz, seconds: play.chip(hz, seconds), 0.27, pan=-0.1, echo=0.3)
BELLS = Part(lambda _, hz, seconds: play.chime(hz, seconds), 0.33, reverb=0.6, ring=1, echo=0.3)
HORN = Part(lambda _, hz, seconds: play.muted_horn(hz, seconds), 0.4, pan=-0.15, reverb=0.4)

BASS = Part(lambda _, hz, seconds: play.bass(hz, 0.92 * seconds), 0.36, lowest="D2", reverb=0)
BOSSA_BASS = BASS.playing("1 - - 5 5 - - 1")
SLOW_BASS = BASS.playing("1 - - - - - 5 - | 1 - - - - - . .")
DUB_BASS = BASS.playing("1 - . 1 3 . 5 . | 1 - . 5 . 3 1 .")
DISCO_BASS = BASS.playing("1 . 8 1 . 1 8 5")
SOCA_BASS = BASS.playing("1 - . 3 5 - 8 5 | 1 - . 1 5 . 3 5")

STRUM = Part(play.nylon_string, 0.14, pan=-0.45)
BOSSA_GUITAR = STRUM.playing("c - c . . c - - | . c - c - - c .")
SKANK = STRUM.playing(". . c . . . c . . . c . . . c c")
KEYS = Part(lambda _, hz, seconds: play.electric_piano(hz, seconds), 0.1, pan=-0.35, ring=0.1)
SLOW_KEYS = KEYS.playing("c - - - - c - - | c - - c - - - .")
OFFBEAT_KEYS = KEYS.playing(". . c - . . c . | . . c - . c . .")
PAD = Part(lambda _, hz, seconds: play.pad(hz, seconds), 0.07, "c", "A3", 0.3, 0.7, ring=0.6)
RIPPLE = Part(play.marimba, 0.15, ". A B . C D . B | . A C . D B . .", "F4", 0.6, 0.4, ring=0.5)
ARCADE = replace(
    CHIP, level=0.08, lowest="C5", pan=0.5, line="A . B . C . D C . . B . D . C . | A . C . D . . ."
)
FIREFLIES = replace(
    BELLS, level=0.09, lowest="C6", line=". . . D . . B . | . | . . C . . A . . | ."
)

KICK = Part(lambda rng, hz, _: play.thump(rng, hz, 0.07), 0.36, lowest="C2", reverb=0.03)
SHAKER = Part(lambda rng, *_: play.shaker(rng), 0.13, "o x o x o x o x", pan=0.45, reverb=0.15)
BUSY_SHAKER = SHAKER.playing("o . x o o . x o o . x o o . x o")
BLOCK = Part(lambda rng, hz, _: play.woodblock(rng, hz), 0.13, lowest="C6", pan=-0.2, reverb=0.4)
CLAVE = BLOCK.playing("x . . x . . x . | . . x . . x . .")
CLAP = Part(lambda rng, *_: play.clap(rng), 0.11, ". x . x", pan=0.1, reverb=0.5)
BONGO = Part(lambda rng, hz, _: play.bongo(rng, hz), 0.2, pan=-0.3, reverb=0.25)
BONGOS = BONGO.playing(". . G4 . . G4 C4 C4 | . . G4 . . G4 C4 .")
FILL = BONGO.playing(7 * ". | " + ". . . . . . . . G4 G4 G4 . C4 G4 C4 .")
CRICKETS = Part(
    lambda rng, *_: play.cricket(rng), 0.016, ". x x . . o . | . . . o . | x . . x x . .", pan=-0.7
)

NIGHT = (SLOW_BASS, PAD, CRICKETS)
LOUNGE = (SLOW_BASS, SLOW_KEYS, SHAKER, FILL)
BOSSA = (BOSSA_BASS, BOSSA_GUITAR, SHAKER, CLAVE, FILL)
DUB = (DUB_BASS, OFFBEAT_KEYS, SHAKER, KICK.playing(". . x ."), BLOCK.playing(". . x ."), FILL)
DISCO = (DISCO_BASS, OFFBEAT_KEYS, BUSY_SHAKER, KICK.playing("x o x o"), CLAP)
SOCA = (SOCA_BASS, SKANK, BUSY_SHAKER, KICK.playing("x x x x"), CLAVE, BONGOS, FILL)
