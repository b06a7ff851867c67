"""The GM asks characters for a roll, and each answers once."""
