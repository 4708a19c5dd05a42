"""How the game looks on any screen. The TV and the page both draw from here."""
