"""Sending what the public may see to a Discord channel."""
