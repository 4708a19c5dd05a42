"""The table: a night's walk from the terrace to the arcade, down to the beach, and back.

It stays behind the game, and leaves the drive to the two layers that follow the stake. They are
short loops, so they keep to D, A and G, which every key that it visits has in common.
"""

from dataclasses import replace

from tools.sound import instruments as play
from tools.sound.music import band
from tools.sound.music.score import Part, Piece, Section

BEATS_PER_MINUTE = 105

# A theme is its chords and its tune.
Theme = tuple[str, str]
DUSK = (
    "Dm9 Dm9 Bbmaj7 Bbmaj7 Gm9 Gm9 Asus Asus",
    """. | . . . . A4 . D5 E5 | F5 - - - . . . . | . |
    . | . . . . G4 . Bb4 D5 | E5 - - - . . . . | .""",
)
LANTERNS = (
    "Dm9 Gm7 C9 Fmaj7 Bbmaj7 Em7b5 Asus Dm7",
    """A4 . D5 E5 F5 - E5 D5 | . Bb4 - D5 - - . . | G4 . C5 D5 E5 - D5 C5 | . A4 - C5 - - . . |
    F4 . A4 Bb4 D5 - C5 Bb4 | . G4 - Bb4 - A4 G4 . | A4 - - E5 - - D5 - | D5 - - - . . . .""",
)
LANTERNS_LIT = (
    "Dm9 Gm7 C9 Fmaj7 Bbmaj7 Gm7 Csus F6",
    """A4 . D5 E5 F5 - G5 A5 | . G5 - D5 - - . . | G4 . C5 D5 E5 - F5 G5 | . E5 - C5 - - . . |
    D5 . F5 A5 - G5 F5 . | D5 - Bb4 D5 - F5 - . | G5 - - F5 - D5 C5 . | F5 - - - . . . .""",
)
TERRACE = (
    "Bbmaj7 C9 Am7 Dm7 Gm7 C9 Fmaj7 F6",
    """F5 - - - D5 - C5 D5 | E5 - - - G4 - - . | E5 - - - C5 - A4 C5 | D5 - - - F4 - - . |
    . G4 A4 Bb4 D5 - F5 - | E5 - D5 - C5 - G4 - | A4 - - - - - . . | .""",
)
ALLEY = (
    "Gm9 Gm9 Dm9 Dm9 Gm9 Am7 Bbmaj7 Csus",
    """. . D4 F4 G4 . Bb4 G4 | . | . . A3 C4 D4 . F4 D4 | . |
    . . D4 F4 G4 . Bb4 D5 | C5 - . A4 . G4 E4 . | F4 - - . . . . . | .""",
)
TOKENS = (
    "Gm7 C9 Gm7 C9 Bbmaj7 Am7 Gm7 Csus",
    """G4 . G4 Bb4 . D5 . F5 | E5 . C5 . . . . . | G4 . G4 Bb4 . D5 . G5 | E5 . G5 E5 . . . . |
    F5 . D5 . A5 . F5 . | E5 . C5 . G5 . E5 . | D5 . Bb4 D5 . F5 . D5 | C5 - - - . . . .""",
)
HIGH_SCORE = (
    "Bbmaj7 C6 Dm7 Dm7 Bbmaj7 C6 Gm7 Asus",
    """D5 - F5 - A5 - . G5 | . G5 E5 - C5 - . . | D5 - F5 - A5 - . C6 | A5 - - - . . . . |
    Bb5 - A5 - F5 - . D5 | E5 - G5 - A5 - . G5 | F5 - D5 - Bb4 - D5 - | E5 - - - . . . .""",
)
STEPS_DOWN = (
    "Dm7 C6 Bbmaj7 Am7 Gm7 F6 Ebmaj7 Fsus",
    """A5 - - F5 - - . . | . | F5 - - D5 - - . . | . |
    D5 - - Bb4 - - . . | . | Bb4 - - G4 - - . . | .""",
)
MOON = (
    "Bbmaj7 Ebmaj7 Gm7 F6 Ebmaj7 Dm7 Cm9 Fsus",
    """F4 - Bb4 - D5 - - C5 | Bb4 - - - G4 - - . | G4 - Bb4 - F5 - - D5 | C5 - - - - - . . |
    G5 - - F5 D5 - Bb4 - | F5 - - D5 C5 - A4 - | G4 - Bb4 C5 D5 - Eb5 - | C5 - - - - - . .""",
)
TIDE = (
    "Ebmaj7 F6 Dm7 Gm9 Cm9 F9 Bbmaj7 Bb6",
    """. G4 Bb4 D5 - Bb4 G4 . | A4 - - C5 - - . . | . F4 A4 C5 - A4 F4 . | G4 - - Bb4 - - . . |
    . Eb4 G4 Bb4 D5 - C5 Bb4 | A4 - C5 - G4 - - F4 | F4 - - D4 - - . . | .""",
)
STARS = ("Gm9 Gm9 Ebmaj7 Ebmaj7 Bbmaj7 Gm7 Csus C9", ".")
BONFIRE = (
    "F6 Bb6 Csus F6 Dm7 Gm7 C9 F6",
    """C5 C5 . A4 . F4 A4 . | Bb4 D5 . F5 - D5 . . | C5 C5 . G4 . F4 G4 . | A4 C5 . F5 - - . . |
    F5 F5 . D5 . A4 D5 . | Bb4 D5 . G5 - F5 . . | E5 . D5 C5 . Bb4 . G4 | F4 - - - . . . .""",
)
SPARKS = (
    "Am7 Dm7 Gm7 C9 Am7 Dm7 Em7b5 Asus",
    """E5 . C5 E5 G5 - . . | . F5 E5 D5 A4 - . . | D5 . Bb4 D5 F5 - . . | . E5 D5 C5 G4 - . . |
    E5 G5 A5 G5 E5 . C5 . | D5 F5 A5 F5 D5 . A4 . | Bb4 - D5 - G5 - E5 - | D5 - - E5 - - . .""",
)
LANTERNS_AFAR = (
    "Bbmaj7 Bbmaj7 Gm9 Gm9 Am7 Dm9 Gm7 Asus",
    """A4 - - - D5 - E5 - | F5 - - - - - E5 D5 | Bb4 - - - D5 - - - | . |
    G4 - - - C5 - D5 - | E5 - - - - - D5 C5 | D5 - - - Bb4 - G4 - | A4 - - - - - . .""",
)
WAY_HOME = (
    "Gm7 Am7 Bbmaj7 C6 Dm9 Bbmaj7 Gm7 Csus",
    """. D4 G4 A4 Bb4 - . . | . E4 A4 Bb4 C5 - . . | . F4 Bb4 C5 D5 - F5 - | E5 - - C5 - - . . |
    A5 - G5 F5 E5 - D5 . | F5 - D5 - A4 - - . | Bb4 - A4 G4 - D4 F4 - | G4 - - - . . . .""",
)
EMBERS = (
    "Fmaj7 Bbmaj7 Fmaj7 Bbmaj7 Gm9 Am7 Bbmaj7 Asus",
    """C5 - - A4 - - . . | . . . . . D5 C5 A4 | G4 - - A4 - - . . | . |
    Bb4 - - A4 - - . . | . . . . . C5 A4 G4 | F4 - - D4 - - . . | .""",
)


def _section(theme: Theme, lead: Part, *backing: Part) -> Section:
    return Section(theme[0], (lead.playing(theme[1]), *backing))


TABLE = Piece(
    BEATS_PER_MINUTE,
    -23,
    (
        _section(DUSK, band.BELLS, *band.LOUNGE, band.CRICKETS, band.PAD),
        _section(LANTERNS, band.MARIMBA, *band.BOSSA),
        _section(LANTERNS_LIT, band.PAN, *band.BOSSA, band.BONGOS),
        _section(TERRACE, band.FLUTE, *band.BOSSA, band.RIPPLE),
        _section(ALLEY, band.HORN, *band.DUB, band.CRICKETS),
        _section(TOKENS, band.CHIP, *band.DUB, band.BONGOS),
        _section(HIGH_SCORE, band.CHIP, *band.DISCO, band.PAD, band.FILL),
        _section(STEPS_DOWN, band.PAN, *band.LOUNGE, band.ARCADE),
        _section(MOON, band.FLUTE, *band.NIGHT, band.SLOW_KEYS),
        _section(TIDE, band.GUITAR, *band.LOUNGE, band.CLAVE),
        _section(STARS, band.BELLS, *band.NIGHT, band.FIREFLIES, band.RIPPLE, band.FILL),
        _section(BONFIRE, band.PAN, band.SOCA_BASS, band.SKANK, band.BUSY_SHAKER, band.BONGOS),
        _section(SPARKS, band.MARIMBA, *band.DISCO, band.ARCADE, band.FILL),
        _section(LANTERNS_AFAR, band.BELLS, *band.DUB, band.PAD),
        _section(WAY_HOME, band.GUITAR, *band.BOSSA, band.FIREFLIES),
        _section(LANTERNS_LIT, band.CHIP, *band.BOSSA, band.BONGOS, band.PAD),
        _section(EMBERS, band.MARIMBA, *band.LOUNGE, band.CRICKETS),
    ),
)


def _layer(lufs: float, *parts: Part) -> Piece:
    return Piece(BEATS_PER_MINUTE, lufs, (Section("Dm7 Dm7 Dm7 Dm7", parts),))


_TICKING = """D4 . . D4 . . D4 . D4 . . D4 . . G4 . | D4 . . D4 . . D4 . D4 . . D4 . A4 . G4"""
_TOMS = """D3 . . D3 . . A2 . D3 . . . A2 . A2 . | D3 . . D3 . . A2 . D3 . G3 . D3 . A2 . |
    D3 . . D3 . . A2 . D3 . . . A2 . A2 . | D3 . . D3 . . A2 . G3 G3 D3 G3 D3 D3 A2 A2"""

# For a trick that is worth something: a heartbeat and a ticking clock.
PULSE = _layer(
    -27,
    band.KICK.playing("x o . . x o . ."),
    replace(band.CHIP, level=0.22, echo=0.2, line=_TICKING),
    band.BLOCK.playing(". . o . . . x . . . o . . . x o"),
)
# For one that will hurt: big drums, and a pan that holds its breath.
DRUMS = _layer(
    -25,
    Part(lambda rng, hz, _: play.thump(rng, hz, 0.09), 0.45, _TOMS, pan=-0.15),
    replace(band.PAN, level=0.1, ring=0.2, line=f"{'D5 A5 ' * 12} | {'D5 G5 ' * 12}"),
    replace(band.SHAKER, level=0.2, pan=-0.5, line="x o o x o o x o x o o x o o x o"),
    band.CLAP,
)
