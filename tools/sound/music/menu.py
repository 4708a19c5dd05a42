"""The menu: a calypso tune in F over a bossa nova, which slips outside for some air."""

from tools.sound.music import band
from tools.sound.music.score import Piece, Section

HOOK = "A4 . C5 D5 . C5 . A4 | F5 - - D5 - - . . | G4 . Bb4 D5 . C5 . Bb4 | E5 - - C5 - - . . |"
OPEN_ENDING = (
    "A4 . C5 E5 . G5 . E5 | F5 - - D5 - C5 A4 . | Bb4 . D5 A4 - G4 . F4 | G4 - - - . . . ."
)
CLOSED_ENDING = (
    "D5 . F5 A5 . G5 . F5 | G5 - - E5 - D5 C5 . | D5 . C5 F5 - - - . | . . . . . A4 C5 Eb5"
)
BRIDGE = """
    D5 - - - - - F5 - | G5 - - F5 - - Db5 - | C5 - - - - - E5 - | F5 - - E5 - - A4 - |
    Bb4 - - - - A4 Bb4 D5 | E5 - - D5 - - G4 - | A4 - - - - - . . | ."""
# Mostly rests: a tune that never stops for breath wears thin within the hour.
BREATHER = """
    . . . . . F4 A4 C5 | E5 - - C5 - - . . | . . . . . D4 F4 A4 | C5 - - A4 - - . . |
    . . . . . F4 A4 D5 | C5 - - G4 - - . . | . | . . . . . C4 E4 G4"""

MENU = Piece(
    108,
    -21,
    (
        Section(
            "F6 Dm7 Gm7 C9 Am7 Dm7 Gm7 C9",
            (band.MARIMBA.playing(HOOK + OPEN_ENDING), *band.BOSSA, band.CRICKETS),
        ),
        Section(
            "F6 Dm7 Gm7 C9 Bbmaj7 C9 F6 F9",
            (band.PAN.playing(HOOK + CLOSED_ENDING), *band.BOSSA, band.BONGOS, band.ARCADE),
        ),
        Section(
            "Bbmaj7 Bbm6 Am7 Dm7 Gm7 C9 Fmaj7 F9",
            (band.FLUTE.playing(BRIDGE), *band.BOSSA, band.BONGOS, band.RIPPLE, band.PAD),
        ),
        Section(
            "Bbmaj7 Am7 Gm7 Fmaj7 Bbmaj7 Am7 Gm7 C9",
            (band.BELLS.playing(BREATHER), *band.LOUNGE, band.PAD, band.CRICKETS),
        ),
    ),
)
