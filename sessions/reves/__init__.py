"""REVES at the table: checks, duels, fights and chases."""

from sessions.registry import add_stylesheet

add_stylesheet(__name__, "css/reves.css")
