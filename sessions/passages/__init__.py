"""A page's source as plain text: its secret passages and its links. Nothing here reads a table."""
