"""A character known by a label, such as “Wounded wingworm”, takes an article in a sentence.

French needs the noun's gender, so a label whose noun is not listed here is left as it is.
"""

import re
from collections.abc import Container
from dataclasses import replace

from django.utils.text import capfirst
from django.utils.translation import get_language

from sessions.features.story.phrases import STOPPED, VOWEL, Name, Part, Phrase, plain


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


RANKS = _words("""
    sergent lieutenant caporal colonel général commandant inspecteur docteur professeur baron comte
""")
FEMININE_RANKS = _words("""
    sergente lieutenante caporale colonelle générale commandante inspectrice docteure baronne
    comtesse
""")
MASCULINE = RANKS | _words("""
    agent archer assassin automate bandit braconnier brigand cavalier chasseur chef cheval
    chevalier chien colosse contrebandier démon douanier dragon drone éclaireur espion fantôme
    forgeron garçon gardien géant gobelin golem grand gros guerrier habitant homme inconnu insecte
    loup maître marchand marin meunier moine monstre officier oiseau ômu ours paysan pêcheur petit
    pillard policier prédateur prêtre rat renard robot sanglier sbire scarabée serpent soldat
    sorcier spectre squelette témoin tireur tueur veilleur ver videur vieil vieillard vieux voleur
    voyageur voyou
""")
FEMININE = FEMININE_RANKS | _words("""
    anguille araignée bête brute chasseuse cheffe chenille créature éclaireuse éminence espionne
    femme fille fourmi gardienne grande grosse guêpe guerrière inconnue larve libellule louve
    machine mante marchande meunière meute moisissure nuée ombre patrouille paysanne petite phalène
    prêtresse scolopendre sentinelle silhouette sorcière tique tueuse vieille voleuse voyageuse
""")
EITHER = _words("aubergiste capitaine duelliste garde guide mercenaire pilote pirate vigile")
FEMININE_ADJECTIVE = re.compile(r"\S+ \w+(?:ée|euse|ale|ive|ienne)$")
ENGLISH_NOUNS = _words("""
    assassin bandit bodyguard bouncer brute colossus dragon duellist ghost goblin guard guardian
    henchman innkeeper marksman mastermind merchant officer ohmu pirate poacher sentry soldier
    spectre stranger thief thug
""")
NO_LABEL = re.compile(r"(?:The|An?|Les?|La|Une?) |\S*[’']|\S+ (?:the|of|from|l[ae]|d[eu]|v[ao]n) ")
ELIDED = re.compile(r"\b(d|qu)’$", re.IGNORECASE)
CONTRACTED = {" de ": " du ", " à ": " au "}


def _english(name: str) -> str:
    first, *rest = name.split()
    if not "".join(rest).islower():
        return "the " if not rest and first.lower() in ENGLISH_NOUNS else ""
    return "the " if first.lower() in ENGLISH_NOUNS or not NO_LABEL.match(name) else ""


def _french(name: str) -> str:
    first, *rest = name.removeprefix("Jeune ").split()
    noun = first.lower().partition("-")[0]
    is_named = any(word[0].isupper() for word in (*rest[:1], *first.split("-")[1:]) if word)
    if is_named and noun not in RANKS | FEMININE_RANKS:
        return ""
    if noun not in MASCULINE | FEMININE | EITHER:
        return ""
    if VOWEL.match(name) or name.startswith("H"):
        return "l’"
    return (
        "la " if noun in FEMININE or (noun in EITHER and FEMININE_ADJECTIVE.match(name)) else "le "
    )


def _article(part: Part, party: Container[str]) -> str:
    if isinstance(part, str) or part.target or not part.character or part.character in party:
        return ""
    if not part.words.removeprefix("Jeune ").strip() or part.words.isupper():
        return ""
    return _french(part.words) if get_language() == "fr" else _english(part.words)


def with_articles(phrase: Phrase, party: Container[str]) -> Phrase:
    """A player's character keeps its name, even if that is “Loup”."""
    parts: list[Part] = []
    for part in phrase:
        if isinstance(part, Name) and (article := _article(part, party)):
            parts = _labelled(parts, article, part)
        else:
            parts.append(part)
    return tuple(parts)


def _labelled(parts: list[Part], article: str, name: Name) -> list[Part]:
    label = name.words[0].lower() + name.words[1:]
    *earlier, before = parts or [""]
    if not parts or isinstance(before, Name) or STOPPED.search(plain(tuple(parts))):
        return [*parts, replace(name, words=capfirst(article + label), target=name.words)]
    before = ELIDED.sub(r"\1e ", before)
    for preposition, both in CONTRACTED.items():
        if article == "le " and before.endswith(preposition):
            before, article = before.removesuffix(preposition) + both, ""
    return [*earlier, before, replace(name, words=article + label, target=name.words)]
