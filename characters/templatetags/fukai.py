"""Fukai's coins and spells, in words."""

from django import template

from characters.fukai.display import Line, coins, lines
from rules.fukai import Spell, Tables

register = template.Library()
register.filter(coins)


@register.simple_tag
def spell_list(tables: Tables) -> list[Line[Spell]]:
    return lines(tables.spells, tables)
