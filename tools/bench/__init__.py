"""Benchmarks. Their figures and methods are in docs/figures.md."""
