"""The typography of the French catalogues, and one term for one thing."""

import re

import pytest

from config.translations import catalogued

NOT_PROSE = r"<code>.*?</code>|\w+://[\w:@./]*"
PLACEHOLDER = r"%\(\w+\)[.\d]*[sdf]|%s"
HARD = "\u00a0\u202f"
FAULTS = {
    "a straight apostrophe or quotation mark": r"['\"“”]",
    "no hard space before : ; ! ? % or »": rf"[^{HARD}!?][:;!?%»]",
    "no hard space after «": rf"«[^{HARD}]",
    "three dots for an ellipsis": r"\.\.\.",
    "two spaces": r"\s\s",
    "a space before a comma or a full stop": r"\s[,.]",
    "a hyphen for a minus sign": r"(^|[\s(])-\d",
    "a capital without its accent": r"\b(Etat|Echec|Etape|Equip|Ecri|Egal|Eloi|Evit|A la |A vous )",
    "tutoiement": r"(?i)\b(tu|toi|tes)\b",
    "a term that the site does not use": r"(?i)\b(sessions?|GM|HP|tables de jeu|sac commun)\b",
}


def faults(text):
    prose = re.sub(r"<[^>]+>", "", re.sub(f"{NOT_PROSE}|{PLACEHOLDER}", "X", text))
    return [
        name for name, pattern in FAULTS.items() if re.search(pattern, prose.replace("%%", "%"))
    ]


def test_every_french_message_is_typeset_as_french():
    found = [
        f"{path.name}: {fault}: {text}"
        for path, message in catalogued()
        for text in (message.string if message.pluralizable else [message.string])
        for fault in faults(text)
    ]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    "text",
    [
        "L'arme",
        "Qui ?",
        "Qui?",
        "« mot\u00a0»",
        "%(n)s%%",
        "<b>Lieu</b>:",
        "Et...",
        "à -1",
        "Echec",
    ],
)
def test_a_slip_is_noticed(text):
    assert faults(text)
