"""The synthesiser behind every file in assets/sounds. Run it with `python -m tools.sound`."""
