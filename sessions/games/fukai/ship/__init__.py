"""The vehicles that the party owns."""
