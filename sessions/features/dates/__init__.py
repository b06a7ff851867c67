"""Choosing the next evening, and its calendar files."""
