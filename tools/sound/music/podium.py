"""The podium: a soca parade in F, with a lap of honour at half the pace."""

from tools.sound.music import band
from tools.sound.music.score import Piece, Section

PARADE = """
    C5 F5 . A5 . F5 A5 . | Bb5 - . F5 . D5 F5 . | G5 . G5 E5 . C5 E5 G5 | A5 - - F5 - . . . |
    C5 F5 . A5 . F5 A5 C6 | D6 - . Bb5 . G5 Bb5 . | C6 . G5 E5 . G5 . E5 | F5 - - - . . . ."""
CALL = """
    D4 . F4 . G4 F4 - . | . | E4 . G4 . A4 G4 - . | . |
    D4 . G4 . Bb4 G4 - . | . | A4 . A4 G4 . F4 . D4 | C4 - - - . . . ."""
ANSWER = """
    . | . G5 E5 G5 C6 . G5 . | . | . A5 F5 A5 D6 . A5 . |
    . | . G5 Bb5 G5 E5 . C5 . | . | . . . . C5 D5 E5 G5"""
LAP_OF_HONOUR = """
    A4 - - C5 F5 - - - | E5 - - C5 G5 - - - | F5 - - E5 D5 - A4 - | C5 - - - - - . . |
    D5 - - F5 Bb5 - - - | A5 - - F5 C5 - - - | D5 - F5 - G5 - A5 - | G5 - - - - - . ."""

PODIUM = Piece(
    126,
    -20,
    (
        Section("F6 Bb6 C7 F6 F6 Gm7 C7 F6", (band.PAN.playing(PARADE), *band.SOCA, band.CLAP)),
        Section(
            "Bb6 C7 Am7 Dm7 Gm7 C7 F6 C7",
            (band.HORN.playing(CALL), band.CHIP.playing(ANSWER), *band.SOCA),
        ),
        Section(
            "F6 Am7 Dm7 F9 Bbmaj7 F6 Gm7 Csus",
            (band.FLUTE.playing(LAP_OF_HONOUR), *band.BOSSA, band.PAD, band.RIPPLE, band.CLAP),
        ),
    ),
)
