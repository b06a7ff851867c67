import pytest
from django.utils import translation

from sessions.features.story.articles import with_articles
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


@pytest.mark.parametrize(
    ("language", "sentence", "name", "expected"),
    [
        ("fr", "Face à %(name)s", "Ver ailé blessé", "Face au ver ailé blessé"),
        ("fr", "Autour de %(name)s", "Ours brun", "Autour de l’ours brun"),
        ("fr", "Rien. %(name)s entre", "Mante pâle", "Rien. La mante pâle entre"),
        ("fr", "%(name)s entre", "Jeune ômu", "Le jeune ômu entre"),
        ("fr", "Avec %(name)s", "Sergent Brac", "Avec le sergent Brac"),
        ("fr", "Avec %(name)s", "Pilote blessée", "Avec la pilote blessée"),
        ("fr", "Avec %(name)s", "Homme de main", "Avec l’homme de main"),
        ("fr", "Avec %(name)s", "Petit Jean", "Avec Petit Jean"),
        ("fr", "Avec %(name)s", "Jean le rouge", "Avec Jean le rouge"),
        ("en", "With %(name)s", "Wounded wingworm", "With the wounded wingworm"),
        ("en", "%(name)s falls", "Guardian of the ruins", "The guardian of the ruins falls"),
        ("en", "With %(name)s", "Sentry", "With the sentry"),
        ("en", "With %(name)s", "Sergeant Brac", "With Sergeant Brac"),
        ("en", "With %(name)s", "Hugo the bold", "With Hugo the bold"),
        ("en", "With %(name)s", "Kushana’s horse", "With Kushana’s horse"),
        ("en", "With %(name)s", "The old miller", "With the old miller"),
    ],
)
def test_a_label_takes_an_article_unless_it_is_a_players(language, sentence, name, expected):
    with translation.override(language):
        phrase = flowing(say(sentence, name=Who("1", name)))
        assert plain(with_articles(phrase, party=())) == expected
        assert with_articles(phrase, party={"1"}) == phrase
