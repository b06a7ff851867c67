"""The buttons that follow a link to an encounter, an entry, or someone in reserve."""

from collections.abc import Iterator

from django.utils.translation import gettext

from campaigns.tables.spelling import unaccented
from characters.models.character import Backstage
from sessions.features.notebook.lore.buttons import Button
from sessions.features.notebook.offers import Linked
from sessions.features.workshop.game_rules import gives_loot
from sessions.features.workshop.shelves import stock_entries
from sessions.features.workshop.state import Encounter, encounter_on
from sessions.frame.journal.board import Board


def offer(linked: Linked) -> list[Button]:
    """A link to no page may name a stock creature. Entries ask how many."""
    board, page, label = linked.board, linked.page, gettext("Bring on")
    if page is None:
        name = unaccented(linked.link.target)
        keys = [one.key for one in stock_entries(board, ()) if unaccented(one.name) == name]
        return [
            Button(label, linked.link.target, "log-in", "bring-on", {"source": k}) for k in keys
        ]
    if encounter := encounter_on(board, page.id):
        return list(_of_encounter(board, encounter, page.title))
    for character in board.known([page.character]):
        if character.backstage:
            alone = character.backstage == Backstage.RESERVE
            fields = {"source": character.public_id if alone else page.id}
            return [Button(label, page.title, "log-in", "bring-on", fields, at_once=alone)]
    return []


def _of_encounter(board: Board, encounter: Encounter, title: str) -> Iterator[Button]:
    action, fields = "start-encounter", {"encounter": encounter.page}
    yield Button(gettext("Bring on"), title, "swords", action, fields, at_once=True)
    hidden = fields | {"hidden": "on"}
    yield Button(gettext("In hiding"), title, "eye-off", action, hidden, at_once=True)
    if encounter.loot and gives_loot(board):
        loot = {"loot": encounter.loot}
        yield Button(gettext("Loot"), encounter.loot, "package-open", "loot", loot)
