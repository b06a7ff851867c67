"""The kind of page that a word means, as people write it in a property, a tag or a folder."""

from collections.abc import Iterable

from campaigns.tables.spelling import fold
from sessions.models.page import Category

WORDS = {
    Category.PLACE: (
        "place, location, region, city, cities, town, village, settlement, building, dungeon, "
        "lieu, endroit, ville, cite, pays, batiment, donjon"
    ),
    Category.PERSON: (
        "person, people, character, npc, pc, non player character, player character, "
        "personne, personnage, perso, pnj, pj, personnage non joueur, personnage joueur"
    ),
    Category.CREATURE: (
        "creature, monster, beast, animal, bestiary, monstre, bete, animaux, bestiaire"
    ),
    Category.FACTION: (
        "faction, organisation, organization, group, guild, family, families, "
        "groupe, guilde, famille, clan"
    ),
    Category.OBJECT: "object, item, magic item, artifact, treasure, objet, artefact, tresor",
    Category.GOAL: "goal, quest, mission, objective, plot, objectif, but, quete, intrigue",
    Category.NOTE: "note",
}
KINDS = {word: kind for kind, words in WORDS.items() for word in words.split(", ")}


def kind_among(names: Iterable[str]) -> Category | None:
    """The first that one of them means. A plural will do, and so will "02 - PNJ" or "type/pnj"."""
    for name in names:
        words = fold(name.rpartition("/")[2]).lstrip("0123456789 ").removeprefix("les ")
        if kind := KINDS.get(words) or KINDS.get(words.rstrip("sx")):
            return kind
    return None
