"""Guided creation. Each game gives its steps in `characters/<game>/creation.py`, as `CREATION`."""

from characters.creation.steps import Creation, Figure, Identity, Step, Suggestion

__all__ = ["Creation", "Figure", "Identity", "Step", "Suggestion"]
