"""The campaign's values for the rules page of REVES."""

from django import template

from sessions.games.reves.house_values import values_in_words

register = template.Library()
register.simple_tag(values_in_words, name="reves_values")
