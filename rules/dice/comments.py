"""Parting dice notation from the words around it: a chat command, labels and a comment."""

import re
from itertools import pairwise

from rules.errors import RuleError

LABEL = re.compile(r"\[([^\[\]]*)\]")

# Not "/gmroll" and its like: the roll would go to everyone, against what was asked.
_COMMAND = re.compile(r"\s*[/!.]?(?:roll|r)(?=[\s\d(\[]|d\d|$)", re.IGNORECASE)
_UP_TO_HASH = re.compile(r"(?:\[[^\[\]]*\]|[^#])*")
_WORD = re.compile(r"(?:\[[^\[\]]*\]|\S)+")
_OF_NOTATION = re.compile(r"[-+*×−–—/÷=<>%!\[)]|.*\d|\(\W*$|[dD]%")
# A word that belongs to the dice only between such neighbours: "3 dés 6", but "2d6 de feu".
_IN_CONTEXT = re.compile(
    r"""\S+ [ ] (?: kh|kl|k|dh|dl|ph|pl ) [ ] .*
      | \S+ [ ] (?: d|x|min|mi ) [ ] [\d%(] .*
      | (?: \S*[-+*×(] )? \d* [ ] d[ée]s? [ ] [\d%] .*
      | \S*[-−–—] [ ] [lh] [ ] .*""",
    re.VERBOSE | re.IGNORECASE,
)
_MORE_DICE = re.compile(
    r"""\b\d*d\d | [-+*×−]\s*\d
      | ^(?:plus|minus|moins|times|fois|and|et|keep|drop|reroll|max) \s+ \d
      | ^(?:keep|drop|reroll|garde[rz]?|retire[rz]?|relance[rz]?|sans) \s+
        (?:(?:the|les?|la)\s+)? (?:\d+\s+)?
        (?:(?:high|low)(?:est|er)?|best|worst|meilleure?s?|pires?|plus\s+\w+) \b
      | ^(?:(?:with|avec)\s+)? (?:adv|(?:dis|dés)?ad?vantage|explod(?:e|ing)) $""",
    re.VERBOSE | re.IGNORECASE,
)
# A dash may bring in a comment, but "d20 - STR" is a sum.
_DASH = re.compile(r"\s+[-–—]$")


def unwrap(typed: str) -> tuple[str, str]:
    """What follows any `/r` or `!roll`, and apart from it what follows `#`."""
    command = _COMMAND.match(typed)
    text = typed[command.end() :] if command else typed
    (before, *_) = _UP_TO_HASH.findall(text)
    return before, text[len(before) + 1 :].strip()


def split_comment(text: str) -> tuple[str, str]:
    """The dice, and the comment that starts at the first plain word, if there is one."""
    words = list(_WORD.finditer(text))
    for previous, word in pairwise(words):
        after = " ".join(text[word.end() :].split())
        in_context = _IN_CONTEXT.fullmatch(f"{previous[0]} {word[0]} {after}")
        if not in_context and not _OF_NOTATION.match(word[0]):
            comment = text[word.start() :].strip().lstrip(":,; ")
            if _MORE_DICE.search(comment):
                raise RuleError("unclear_comment", comment=comment)
            dice = text[: previous.end()].rstrip(":,;")
            return dice if word[0].isupper() else _DASH.sub("", dice), comment
    return text, ""
