import pytest
from django.utils import translation

from sessions.features.story.phrases import Name, crowd, flowing, listed, plain, say, typed
from sessions.frame.journal.facts import Who


@pytest.mark.parametrize(
    ("sentence", "name", "expected"),
    [
        ("Le mot de %(name)s", Who("1", "Inès"), "Le mot d’Inès"),
        ("Le mot de %(name)s", Who("1", "Max"), "Le mot de Max"),
        ("Le mot de %(name)s", Who("1", "Le Goff"), "Le mot de Le Goff"),
        ("Face à %(name)s", Who("1", "Le meunier"), "Face au meunier"),
        ("Deux jours à %(name)s", Name("Les Salines"), "Deux jours aux Salines"),
        ("On parle de %(name)s", Name("Le Héron gris"), "On parle du Héron gris"),
        ("On croise %(name)s", Who("1", "L’homme du parking"), "On croise l’homme du parking"),
        ("%(name)s entre", Who("1", "La bête"), "La bête entre"),
        ("Il regarde %(name)s", Who("1", "Inès"), "Il regarde Inès"),
    ],
)
def test_french_elides_and_contracts_before_a_name(sentence, name, expected):
    with translation.override("fr"):
        assert plain(flowing(say(sentence, name=name))) == expected


def test_numbered_extras_are_counted_and_a_long_list_is_cut():
    names = ["Soldier 1", "Soldier 2", "Agent 47", "Ada"]
    assert plain(crowd(Who(name, name) for name in names)) == "Soldier\u00a0×2, Agent 47 and Ada"
    assert plain(listed("abcdefghi")) == "a, b, c, d, e, f and three others"


def test_typed_words_lose_their_markdown_and_never_show_a_links_target():
    assert plain(typed("**Smoke** over\n[[The nest|the hill]].")) == "Smoke over the hill."
