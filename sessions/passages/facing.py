"""Which way a `||` or a `%%` faces. Read the wrong way, it lays bare what it was meant to hide."""

import re

_WORD_START = re.compile(r"""[*_`"(!]{0,4}(?:[^\W_]|[\[«“])""")
_BEFORE_A_WORD = re.compile(r"""(?:\s[*_"]{0,3}|[(\[«“’'])\Z""")
_SIDE = 8


def opens_a_word(text: str, start: int, end: int) -> bool:
    before = _BEFORE_A_WORD.search(text, max(start - _SIDE, 0), start)
    return bool(before and _WORD_START.match(text, end))


def may_be_a_pair(text: str, first: int, second: int) -> bool:
    """Whether the two-letter marks that start there could open and close one passage."""
    return not _only_closes(text, first) and not _only_opens(text, second)


def _sides(text: str, at: int) -> tuple[str, str]:
    """The rest of its line."""
    before, after = text[max(at - _SIDE, 0) : at], text[at + 2 : at + 2 + _SIDE]
    return before.rpartition("\n")[2], after.partition("\n")[0]


def _only_opens(text: str, at: int) -> bool:
    before, after = _sides(text, at)
    return opens_a_word(text, at, at + 2) or bool(after.strip() and not before.strip())


def _only_closes(text: str, at: int) -> bool:
    before, after = _sides(text, at)
    ends_a_word = bool(before[-1:].strip()) and not _WORD_START.match(after)
    return ends_a_word or bool(before.strip() and not after.strip())
