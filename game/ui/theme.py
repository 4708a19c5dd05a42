"""The canvas's size and the palette."""

Point = tuple[float, float]

WIDTH, HEIGHT = 1920, 1080
CENTRE_X = WIDTH // 2
# Nothing vital goes in the outer 5%, which a television may crop.
SAFE_LEFT, SAFE_RIGHT = 96, 1824

INK = "#1a0f2e"
PLUM = "#2c1a52"
GRAPE = "#4a2f85"
LILAC = "#c5b6ec"
CREAM = "#fff6e0"
WHITE = "#ffffff"
GOLD = "#ffd23f"
ORANGE = "#ff9a2e"
CORAL = "#ff7a70"
SKY = "#4cc9ff"
MINT = "#6fe08a"
