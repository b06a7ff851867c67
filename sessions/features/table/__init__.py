"""The table page, free dice, game sessions and a GM's first steps."""
