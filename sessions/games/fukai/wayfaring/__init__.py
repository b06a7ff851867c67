"""A journey on its map: the marker, the marks and the hidden stops."""
