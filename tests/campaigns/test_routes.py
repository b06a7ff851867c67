import pytest
from django.test.utils import override_script_prefix
from django.urls import NoReverseMatch

from campaigns.routes import route


def test_a_route_follows_the_sub_path():
    assert route("act", "abc", "open-session") == "/c/abc/do/open-session/"
    with override_script_prefix("/veillée/"):
        assert route("act", "abc", "check") == "/veill%C3%A9e/c/abc/do/check/"


@pytest.mark.parametrize("wrong", ["", "a/b", "é", "%s"])
def test_what_is_no_slug_makes_no_link(wrong):
    with pytest.raises(NoReverseMatch):
        route("act", wrong, "check")
