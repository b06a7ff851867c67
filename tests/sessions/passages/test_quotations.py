"""A secret callout ends no sooner than Markdown's own reading of its quotation."""

import re
from random import Random

from markdown_it import MarkdownIt

from tests.sessions.passages.sources import open_text

STARTS = ["", "> ", "> ", ">", "> > ", "  > ", "- ", "- > ", "    ", "> - ", "1. ", "> # ", "\t> "]
ENDS = ["w{}x", "w{}x", "w{}x", "", "\xa0", "[!secret] w{}x", "[!gm]", "```", "- w{}x", "---"]
WORD = re.compile(r"w\dx")


def quoted_secrets(markdown, lines):
    tokens = markdown.parse("\n".join(lines))
    for quote, first in zip(tokens, tokens[2:], strict=False):
        if quote.type == "blockquote_open" and first.content.startswith("[!"):
            yield from WORD.findall(" ".join(lines[slice(*quote.map)]))


def test_nothing_that_markdown_draws_inside_a_secret_callout_is_left():
    markdown, met = MarkdownIt("js-default"), 0
    for seed in range(1500):
        random = Random(seed)
        lines = [random.choice(STARTS) + random.choice(ENDS).format(n) for n in range(5)]
        secrets = set(quoted_secrets(markdown, lines))
        met += len(secrets)
        assert secrets.isdisjoint(WORD.findall(open_text("\n".join(lines)))), lines
    assert met > 400
