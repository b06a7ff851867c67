"""A chase between two vehicles, led turn by turn."""
