import pytest
from django.template import Context, Template

from campaigns.safe_markdown import to_html


def test_markdown_keeps_line_breaks_and_stays_below_the_pages_headings():
    page = Template("{% load prose %}{{ text|markdown }}")
    html = page.render(Context({"text": "# Clues\n**Salt**\nand ash"}))
    assert html == "<h3>Clues</h3>\n<p><strong>Salt</strong><br>\nand ash</p>\n"


def test_typed_html_stays_text():
    assert to_html("<script>x</script>") == "<p>&lt;script&gt;x&lt;/script&gt;</p>\n"


@pytest.mark.parametrize(
    ("text", "unwanted"),
    [
        ("![map](https://example.org/map.png)", "<img"),
        ("[x](javascript:alert(1))", "href"),
        ("[x](data:image/png;base64,AAAA)", "href"),
        ("|a|\n|-:|\n|1|", "style"),
    ],
)
def test_nothing_loads_runs_or_styles(text, unwanted):
    assert unwanted not in to_html(text)


def test_deep_nesting_is_cut_short():
    assert to_html(">" * 20_000).count("<blockquote>") <= 20
