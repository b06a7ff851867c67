"""The buttons that follow a link to an encounter, an entry, or someone in reserve."""

from django.utils.translation import gettext

from characters.models.character import Backstage
from sessions.features.notebook.lore.buttons import Button
from sessions.features.notebook.offers import Linked
from sessions.features.workshop.shelves import stock_entries
from sessions.features.workshop.state import encounter_on
from sessions.frame.journal.facts import fold


def offer(linked: Linked) -> list[Button]:
    """A link to no page may name a stock creature. Entries ask how many."""
    board, page, label = linked.board, linked.page, gettext("Bring on")
    if page is None:
        name = fold(linked.link.target)
        keys = [one.key for one in stock_entries(board, ()) if fold(one.name) == name]
        return [
            Button(label, linked.link.target, "log-in", "bring-on", {"source": k}) for k in keys
        ]
    if encounter_on(board, page.id):
        fields, hidden = {"encounter": page.id}, gettext("Bring on hidden")
        return [
            Button(label, page.title, "swords", "start-encounter", fields, at_once=True),
            Button(
                hidden,
                page.title,
                "eye-off",
                "start-encounter",
                fields | {"hidden": "on"},
                at_once=True,
            ),
        ]
    for character in board.known([page.character]):
        if character.backstage:
            alone = character.backstage == Backstage.RESERVE
            fields = {"source": character.public_id if alone else page.id}
            return [Button(label, page.title, "log-in", "bring-on", fields, at_once=alone)]
    return []
