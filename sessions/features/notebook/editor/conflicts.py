"""What a writer is shown when someone else changed the same things meanwhile."""

from dataclasses import dataclass

from django.utils.translation import gettext

from sessions.features.notebook.editor.comparing import marked_changes
from sessions.features.notebook.editor.form import PICKERS, PageForm
from sessions.features.notebook.editor.merging import Clash
from sessions.features.notebook.editor.submitting import Overtaken
from sessions.features.notebook.editor.writing import Writing


@dataclass(frozen=True)
class Conflict:
    clashes: list[tuple[str, Clash]]
    """Each with the label of its field."""
    their_changes: str


def conflict_of(form: PageForm, overtaken: Overtaken) -> Conflict:
    joined, theirs = overtaken.joined, overtaken.theirs
    clashes = [
        (
            str(form.base_fields[name].label),
            Clash(theirs=_worded(form, theirs, name), mine=_worded(form, joined.writing, name)),
        )
        for name in joined.contested
    ]
    clashes += [(gettext("Text"), clash) for clash in joined.clashes]
    changes = marked_changes(overtaken.base.text, theirs.text) if joined.text_apart else ""
    return Conflict(clashes, changes)


def _worded(form: PageForm, writing: Writing, name: str) -> str:
    if name in PICKERS:
        return PICKERS[name].name_of(form.board, getattr(writing, name))
    if name == "readership":
        return form.readerships.get(writing.readership, "")
    return str(writing.category.label) if name == "category" else str(getattr(writing, name))
