"""Colours by role, from assets/theme.json. A character's name and a suit's are roles too."""

import json
from enum import StrEnum

from game.assets import ASSETS


class Role(StrEnum):
    PANEL = "panel"
    PANEL_LIT = "panel-lit"
    ROW = "row"
    CONTROL = "control"
    CONTROL_EDGE = "control-edge"
    BORDER = "border"
    OUTLINE = "outline"
    SHADOW = "shadow"
    PAPER = "paper"
    HIGHLIGHT = "highlight"
    TEXT = "text"
    MUTED = "muted"
    ON_LIGHT = "on-light"
    ACCENT = "accent"
    POINTS = "points"
    WARNING = "warning"
    CURSOR = "cursor"
    GOOD = "good"
    SILVER = "silver"
    BRONZE = "bronze"
    FELT_EDGE = "felt-edge"
    RIM = "rim"
    PAYOO = "payoo"
    PAYOO_EDGE = "payoo-edge"
    HEALER = "healer"


SIDE_COLOURS = Role.CURSOR, Role.WARNING

_THEME: dict[str, dict[str, str]] = json.loads((ASSETS / "theme.json").read_bytes())

PALETTE = _THEME["colours"]
HIGH_CONTRAST = PALETTE | _THEME["high_contrast"]
MEDALS = {1: Role.ACCENT, 2: Role.SILVER, 3: Role.BRONZE}
