"""What the notebook in play brings to every game."""

from sessions.features.notebook.lore import (
    appearances,
    asking,
    buttons,
    character_pages,
    graph,
    lock_tools,
    subjects,
)
from sessions.features.notebook.lore.seeking import FINDERS
from sessions.features.notebook.lore.unlocking import locked_page
from sessions.features.notebook.plugins import PASSAGE_TOOLS, WIDGETS, Widget
from sessions.features.notebook.rendering import render_links
from sessions.frame.entry_links import LINKERS
from sessions.frame.games import Feature

FINDERS.append(locked_page)
LINKERS.append(render_links)
PASSAGE_TOOLS.append(lock_tools.passage_tools)
WIDGETS.append(Widget(buttons.NOTATION, buttons.draw))

LORE = Feature(
    actions=(
        asking.AskLock,
        asking.AskWritten,
        character_pages.CharacterPage,
    ),
    panels=(
        appearances.appearances,
        character_pages.character_notes,
        character_pages.character_pages,
        graph.graph,
        lock_tools.lock_part,
        subjects.subjects,
    ),
    stylesheets=("css/lore.css",),
)
