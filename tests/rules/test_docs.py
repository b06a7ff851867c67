import doctest
import re
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "rules-api.md"


def test_every_example_of_the_manual_gives_what_it_shows():
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL))
    test = doctest.DocTestParser().get_doctest(examples, {}, PAGE.name, str(PAGE), 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert failed == 0
    assert attempted == examples.count(">>> ") > 0
