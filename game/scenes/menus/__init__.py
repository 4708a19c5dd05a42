"""The title screen, and what opens from it or from the pause."""
