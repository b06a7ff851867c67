"""A template's layout is for its reader: it reaches neither a page nor a message to translate."""

import re

import pytest
from django.conf import settings
from django.template import Context, Engine
from django.template.loader import render_to_string
from django.utils.translation import templatize

from config.web.template_loader import without_layout

LIST = """\
<p class="badges">
  {# One for each. #}
  {% for name in names %}
    <b>{{ name }}</b>
  {% endfor %}
</p>"""
SENTENCE = """\
<p>
  rolls
  {% if twice %}
    twice
  {% endif %}
  <a class="when"
     {% if count > 1 %}href="/all"{% endif %}>
    today
  </a>.
</p>"""
MESSAGE = re.compile(r"gettext\((.*?')[,)]")


def drawn(source, **values):
    return Engine().from_string(without_layout(source)).render(Context(values))


def test_an_element_with_nothing_to_show_stays_empty():
    assert drawn(LIST, names=[]) == '<p class="badges"></p>'


def test_a_line_break_still_parts_two_elements():
    assert drawn(LIST, names="AB") == '<p class="badges"><b>A</b> <b>B</b> </p>'


@pytest.mark.parametrize(("twice", "words"), [(True, "rolls twice"), (False, "rolls")])
def test_words_stay_apart_and_a_link_gains_no_space(twice, words):
    link = '<a class="when" href="/all">today</a>'
    assert drawn(SENTENCE, twice=twice, count=2) == f"<p>{words} {link}.</p>"


def test_a_box_to_tick_stays_apart_from_its_words():
    assert drawn("<label>\n  <input>\n  Hidden\n</label>") == "<label><input> Hidden</label>"


def test_a_block_gains_no_space():
    assert drawn("{% block width %}\n  wide\n{% endblock %}") == "wide"


def test_what_someone_typed_keeps_its_layout():
    typed = "one\n\n  two\n"
    source = "<textarea>{{ typed }}</textarea>"
    assert drawn(source, typed=typed) == f"<textarea>{typed}</textarea>"


def test_the_site_sends_no_indentation():
    page = render_to_string("500.html")
    assert page.startswith("<!DOCTYPE html> ")
    assert "   " not in page  # An empty block leaves two: one on each side.


def test_every_message_is_looked_up_as_it_was_catalogued():
    written = [path.read_text("utf-8") for path in (settings.ASSETS / "templates").rglob("*.html")]
    catalogued = [MESSAGE.findall(templatize(source)) for source in written]
    assert any(catalogued)
    assert [MESSAGE.findall(templatize(without_layout(one))) for one in written] == catalogued
