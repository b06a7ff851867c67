"""Opposed checks: each side rolls from its own screen, and the results come out together."""
