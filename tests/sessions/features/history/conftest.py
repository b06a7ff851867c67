"""Fukai characters: Asbel rolls AGI and VIG on two d8, and has 20 PV and 8 PE."""

from tests.sessions.games.fukai.conftest import asbel, hero, kushana, ohmu  # noqa: F401
