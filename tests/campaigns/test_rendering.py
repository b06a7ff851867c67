import pytest
from django import forms
from django.template.loader import render_to_string
from django.test import Client
from django.urls import reverse
from django.utils.safestring import mark_safe

from campaigns.forms.rendering import described


class Packing(forms.Form):
    name = forms.CharField(help_text="<b>Yours</b>")
    bag = forms.ChoiceField(
        widget=forms.RadioSelect, choices=[("sack", described("<Sack>", "Big"))]
    )


def test_help_and_errors_are_tied_to_their_field():
    html = str(Packing({}))
    assert 'aria-describedby="id_name_helptext id_name_error"' in html
    assert 'id="id_name_helptext">&lt;b&gt;Yours' in html
    assert 'id="id_name_error"><li>This field is required.' in html


def test_choices_are_chips_whose_labels_stay_text():
    html = Packing()["bag"].as_field_group()
    assert "<legend>Bag</legend>" in html
    assert '<label class="chip"><input type="radio"' in html
    assert '<span class="choice-title">&lt;Sack&gt;</span>' in html


def test_the_server_error_page_needs_no_request_and_no_database():
    assert "The lamp flickered" in render_to_string("500.html")


@pytest.mark.django_db
def test_error_pages_speak_the_readers_language():
    client = Client(enforce_csrf_checks=True, headers={"Accept-Language": "fr"})
    assert "Ce chemin ne mène nulle part" in client.get("/nowhere/").text
    assert "Ce formulaire a expiré" in client.post(reverse("sign-in")).text


def test_a_remembered_list_of_choices_follows_its_value_and_its_escaping():
    def draw(label, chosen):
        class Pick(forms.Form):
            one = forms.ChoiceField(choices=[("a", label), ("b", "B")])

        return str(Pick({"one": chosen})["one"])

    assert '"a" selected><b>A</b>' in draw(mark_safe("<b>A</b>"), "a")
    assert '"a" selected>&lt;b&gt;A' in draw("<b>A</b>", "a")
    assert '"b" selected>' in draw("<b>A</b>", "b")
