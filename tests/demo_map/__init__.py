"""Paints the picture of the Fukai demo's map, always the same: `python -m tests.demo_map`."""
