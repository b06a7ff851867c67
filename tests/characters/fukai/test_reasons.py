import ast
from pathlib import Path

import pytest
from django.utils import translation

from characters.fukai.reasons import REASONS
from characters.reasons import explain
from rules import RuleError, fukai


def raised():
    """Each `RuleError` in the rules' source, with a value for each of its details."""
    for path in sorted(Path(fukai.__file__).parent.glob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "RuleError":
                yield RuleError(node.args[0].value, **{word.arg: 3 for word in node.keywords})


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_refusal_of_the_rules_has_a_sentence(language):
    with translation.override(language):
        sentences = [explain(error, "fukai") for error in raised()]
    assert sentences
    assert all(sentence.endswith(".") for sentence in sentences)


def test_no_sentence_is_left_without_its_refusal():
    assert set(REASONS) <= {error.reason for error in raised()}
