"""Reaching anything without leaving the table: the search box, and the pane beside the scene."""
