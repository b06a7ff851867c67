"""The notebook in play: knowledge by check, buttons, mentions and the graph."""
