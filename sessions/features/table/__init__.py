"""The table page, free dice, notes and game sessions."""
