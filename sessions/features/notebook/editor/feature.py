"""What the notebook's editor brings to every game."""

from django.urls import path

from sessions.features.notebook.editor import (
    history,
    notes,
    pictures,
    previewing,
    suggestions,
    views,
    visits,
)
from sessions.features.notebook.editor.bin import bin_of_pages
from sessions.frame.games import Feature

EDITOR = Feature(
    actions=(notes.WriteNote, history.RestoreVersion),
    panels=(notes.notes_part,),
    pages=(
        path("notebook/new/", views.edit, name="page-new"),
        path("notebook/page/<slug:page>/edit/", views.edit, name="page-edit"),
        path("notebook/page/<slug:page>/versions/", history.versions, name="page-versions"),
        path("notebook/bin/", bin_of_pages, name="page-bin"),
        path("notebook/editor/preview/", previewing.preview, name="page-preview"),
        path("notebook/editor/suggestions/", suggestions.suggestions, name="page-suggestions"),
        path("notebook/editor/pictures/", pictures.upload, name="page-upload"),
        path("notebook/editor/pictures/<slug:picture>/", pictures.picture, name="page-picture"),
        path("notebook/read/", visits.mark_read, name="page-read"),
        path("notebook/read/all/", visits.mark_all_read, name="pages-read"),
    ),
)
