from sessions.models.note_import import NoteImport
from tests.sessions.features.notebook.vault.vaults import import_notes, png, preview, zipped

MEMBERS = "export-notes"
GM = "import-notes notes-import notes-import-next"
NO_PAGE = "export-notes notes-import-next"


def furnish(group):
    job = preview(group.gm, zipped({"Inn.md": "A roof."}))
    return {"job": job.public_id}


def plant(plot):
    mark = plot.mark
    front = f"---\naliases: [{mark('nickname')}]\nborn: {mark('property')}\n---\n"
    path = f"{mark('folder')}/{mark('imported')}.md"
    files = {path: f"{front}{mark('vaulttext')} ![[face.png]]", "face.png": png("maroon")}
    import_notes(plot.gm, zipped(files))
    page = plot.gm.pages[-1]
    plot.hidden_ids += [page.id, page.parent, *page.embeds.values()]
    plot.addresses += [plot.gm.url("export-notes")]
    plot.hidden_ids += [NoteImport.objects.get(campaign=plot.gm.campaign).public_id]


def scenes(game, gm, player):
    if game == "reves":
        job = preview(gm, zipped({"Ports/Quay.md": "![[lost.png]]", "Song.mp3": b"la"}))
        yield gm, gm.url("import-notes"), gm.url("notes-import", job.public_id)
