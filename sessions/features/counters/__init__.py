"""Counters and clocks."""
