import ast
from pathlib import Path

from characters import reasons
from characters.histoire_veritable.reasons import REASONS
from rules import histoire_veritable


def raised():
    for path in Path(histoire_veritable.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "RuleError":
                yield node.args[0].value, {keyword.arg: 1 for keyword in node.keywords}


def test_every_refusal_of_the_rules_has_a_sentence_that_its_details_fill():
    found = dict(raised())
    assert found.keys() - reasons.REASONS.keys() == REASONS.keys()
    for reason, sentence in REASONS.items():
        assert "%(" not in str(sentence) % found[reason]
