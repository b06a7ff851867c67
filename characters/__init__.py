"""Sheets and guided creation."""
