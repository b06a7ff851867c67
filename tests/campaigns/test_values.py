import pytest
from django import forms

from campaigns.forms.typed import TypedForm
from campaigns.values import needed, optional, several
from rules.fukai import Attribute


def test_an_enumeration_is_read_from_its_stored_text():
    assert needed({"first": "AGI"}, "first", Attribute) is Attribute.AGI


@pytest.mark.parametrize("values", [{}, {"bonus": None}, {"bonus": ""}])
def test_an_empty_value_gives_the_default(values):
    assert optional(values, "bonus", int, 3) == 3
    assert several(values, "bonus", int) == []


def test_zero_is_not_empty():
    assert optional({"bonus": 0}, "bonus", int, 3) == 0


@pytest.mark.parametrize("read", [needed, optional, several])
def test_a_value_of_another_type_fails_where_it_is_read(read):
    with pytest.raises(TypeError):
        read({"bonus": "12"}, "bonus", int)


class Bonus(TypedForm):
    bonus = forms.IntegerField(required=False)

    def clean_value(self, name):
        return self.fields[name].clean(self[name].value())


@pytest.mark.parametrize(("typed", "expected"), [("2", 2), ("0", 0), ("", 3)])
def test_a_field_gives_the_default_only_when_it_is_empty(typed, expected):
    assert Bonus({"bonus": typed}).value("bonus", int, 3) == expected
