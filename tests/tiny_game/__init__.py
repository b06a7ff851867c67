"""Lantern, the smallest game that the site can play. `docs/adding-a-game.md` walks through it."""
