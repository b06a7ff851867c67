"""One package for each game. Its `game.py` lists all that it holds."""
