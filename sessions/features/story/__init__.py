"""The story of each evening, and what a campaign opens on between two."""
