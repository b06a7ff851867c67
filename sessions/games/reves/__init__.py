"""REVES at the table: checks, duels, fights and chases."""
