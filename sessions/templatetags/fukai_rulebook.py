"""Filters for the tables on Fukai's rules page."""

from collections.abc import Mapping
from typing import TypeVar

from django import template

from campaigns.fukai.terms import STATUS_KINDS
from characters.fukai.display import does

Row = TypeVar("Row")

register = template.Library()
register.filter(does)


@register.filter
def rows(table: Mapping[str, Row]) -> list[Row]:
    """A template's own `.values` would find a row with that key first."""
    return list(table.values())


@register.filter
def status_kind(kind: str) -> str:
    return str(STATUS_KINDS[kind])
