"""A template picks fields by name, and a slip there would leave some out without any error."""

from django import forms

from campaigns.refusals import Refusal
from sessions.frame.actions.rolling import Roll
from sessions.frame.games import INSTALLED
from tests.guards.conftest import demo, game  # noqa: F401


def test_the_form_of_a_roll_draws_every_choice_that_it_offers(demo):  # noqa: F811
    drawn, missing = 0, []
    rolls = [one for one in INSTALLED[demo.game].actions.values() if issubclass(one, Roll)]
    for person in (demo.gm, demo.players[0]):
        for roll in (one for one in rolls if person is demo.gm or not one.gm_only):
            try:
                fields = roll(person.board).visible_fields()
            except Refusal:
                continue
            page = person.get("act", roll.name).text
            drawn += 1
            missing += [
                (roll.name, field.name)
                for field in fields
                if f'name="{field.name}"' not in page
                and (not isinstance(field.field, forms.ChoiceField) or field.field.choices)
            ]
    assert drawn >= 4
    assert missing == []
