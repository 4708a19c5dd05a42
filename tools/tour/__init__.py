"""Picks the island tour's deals and bounds, and shows that each stage is fair."""
