"""Requests at the table: their cards, and what the GM does with a whole request."""
