import ast

import pytest
from django.utils import translation

from campaigns.games import GAMES
from characters.reasons import explain
from rules import RuleError
from sessions.frame.games import INSTALLED
from tests.servers import ROOT

SHARED = [*ROOT.glob("rules/*.py"), *ROOT.glob("rules/dice/*.py")]


def raised(paths):
    """Each `RuleError` in the source, with a value for each of its details."""
    for path in paths:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            is_error = isinstance(node, ast.Call) and getattr(node.func, "id", "") == "RuleError"
            if is_error and isinstance(node.args[0], ast.Constant):
                yield RuleError(node.args[0].value, **{word.arg: 3 for word in node.keywords})


def source_of(game):
    apps = ("rules", "campaigns", "characters", "sessions")
    return [path for app in apps for path in (ROOT / app / game).rglob("*.py")]


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", GAMES)
def test_every_refusal_has_a_sentence_that_its_details_fill(game, language):
    with translation.override(language):
        sentences = [explain(error, game) for error in raised([*SHARED, *source_of(game)])]
    assert sentences
    assert [sentence for sentence in sentences if not sentence.endswith(".")] == []


@pytest.mark.parametrize("game", GAMES)
def test_no_sentence_is_left_without_its_refusal(game):
    sentences = INSTALLED[game].reasons
    assert set(sentences) <= {error.reason for error in raised(source_of(game))}
