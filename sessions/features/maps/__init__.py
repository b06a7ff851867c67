"""Maps, their pictures and their pins."""
