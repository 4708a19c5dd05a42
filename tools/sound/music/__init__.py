"""The music. Each piece is a score for one band, in F or a neighbouring key."""

from tools.sound.music.menu import MENU
from tools.sound.music.podium import PODIUM
from tools.sound.music.table import DRUMS, PULSE, TABLE

PIECES = {
    "music/menu": MENU,
    "music/table": TABLE,
    "music/table-pulse": PULSE,
    "music/table-drums": DRUMS,
    "music/podium": PODIUM,
}
