"""Guided creation. Each game gives its steps as the `creation` of its `Game`."""

from characters.creation.steps import Creation, Figure, Identity, Step, Suggestion

__all__ = ["Creation", "Figure", "Identity", "Step", "Suggestion"]
