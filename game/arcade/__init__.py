"""Modes whose content is data in assets/, each played as a scenario."""
