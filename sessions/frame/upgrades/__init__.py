"""Stored data has a version. This brings older data up to date, in a database or in a file."""
