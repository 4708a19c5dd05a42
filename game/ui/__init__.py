"""A small toolkit for drawing, motion, widgets and sound. It knows nothing of Papayoo."""
