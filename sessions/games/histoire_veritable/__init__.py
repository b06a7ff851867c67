"""Histoire Véritable at the table: checks, attacks and the case file."""
