import pytest

from campaigns.safe_markdown import to_html


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        ("a ==<b> c==.", "<p>a <mark>&lt;b&gt; c</mark>.</p>"),
        ("a == b == c, `==d==`, x==y==z", "<p>a == b == c, <code>==d==</code>, x==y==z</p>"),
        (
            "- [ ] rope\n- [x] oil\n- a [x] b",
            "<ul><li>☐ rope</li><li>☑ oil</li><li>a [x] b</li></ul>",
        ),
    ],
)
def test_highlights_and_tasks_read_as_in_obsidian(typed, html):
    assert to_html(typed).replace("\n", "") == html
