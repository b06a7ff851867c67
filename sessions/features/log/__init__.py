"""The log at the table: its notes, and revealing, hiding or undoing an entry."""
