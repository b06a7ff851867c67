"""Characters at the table, whatever the game: cards, sheets and the roster."""
