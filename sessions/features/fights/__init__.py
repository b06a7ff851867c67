"""The fight tracker, which every game shares."""
