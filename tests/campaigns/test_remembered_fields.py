"""A field that is drawn once for many must be the one that Django would have drawn."""

import pytest
from django import forms
from django.utils import translation
from django.utils.safestring import mark_safe

CHOICES = [("a", "A"), ("b", "B")]
FIELDS = [
    forms.CharField(),
    forms.CharField(required=False),
    forms.CharField(disabled=True),
    forms.CharField(max_length=3),
    forms.CharField(label="<b>"),
    forms.CharField(label=mark_safe("<b>")),
    forms.CharField(help_text="Help"),
    forms.IntegerField(min_value=1),
    forms.IntegerField(min_value=2),
    forms.BooleanField(),
    forms.ChoiceField(choices=CHOICES),
    forms.ChoiceField(choices=CHOICES[::-1]),
    forms.ChoiceField(choices=lambda: CHOICES),
    forms.ChoiceField(choices=[("Group", CHOICES)]),
    forms.ChoiceField(choices=CHOICES, widget=forms.RadioSelect),
    forms.MultipleChoiceField(choices=CHOICES, widget=forms.CheckboxSelectMultiple),
]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_no_field_is_taken_for_another(language):
    for field in FIELDS:
        kind = type("Form", (forms.Form,), {"it": field})
        made = [kind(), kind(prefix="other"), kind(auto_id=False), kind({"it": "b"}), kind({})]
        made += [kind(initial={"it": value}) for value in ("a", 1, True, "True", ["a"])]
        for form in made:
            with translation.override(language):
                assert form["it"].as_field_group() == forms.BoundField.as_field_group(form["it"])
