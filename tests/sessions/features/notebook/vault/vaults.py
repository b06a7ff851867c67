"""Vaults as people send them, and the way through an import's pages."""

import io
import zipfile

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from sessions.features.notebook.links import resolve
from sessions.features.notebook.pages import every_page
from sessions.features.notebook.saving import save_page
from sessions.features.notebook.vault.importing import plan_of
from sessions.frame.journal.storage import playing
from sessions.models.note_import import NoteImport
from sessions.passages.wikilinks import links_in
from tests.campaigns.pictures.files import encoded


def png(colour="teal"):
    return encoded(Image.new("RGB", (8, 8), colour))


def zipped(files, name="vault.zip"):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, contents in files.items():
            archive.writestr(path, contents)
    return SimpleUploadedFile(name, data.getvalue())


def loose(name, text):
    return SimpleUploadedFile(name, text.encode())


def preview(gm, *files):
    response = gm.post("import-notes", notes=list(files))
    assert response.status_code == 302, response.text
    return NoteImport.objects.get(campaign=gm.campaign)


def confirm(gm, job, **choices):
    gm.post("notes-import", job.public_id, **choices)
    job.refresh_from_db()
    while not job.finished:
        gm.get("notes-import-next", job.public_id)
        job.refresh_from_db()
    return job


def import_notes(gm, *files, **choices):
    return confirm(gm, preview(gm, *files), **choices)


def fates(job):
    return {entry.title: entry.fate for entry in plan_of(job).entries}


def left_out(job):
    return {one.path: one.reason for one in plan_of(job).left_out}


def remarks(job):
    return {(one.path, one.reason) for one in plan_of(job).remarks}


def notebook(person):
    """Their pages, by the titles from the top of the tree down."""
    pages = {page.id: page for page in every_page(person.board)}

    def path(page):
        return f"{path(pages[page.parent])}/{page.title}" if page.parent else page.title

    return {path(page): page for page in pages.values()}


def targets(person, page):
    """The id of the page that each of its links leads to."""
    links = [link for link in links_in(page.text) if link.target not in page.embeds]
    found = resolve(person.board, [link.target for link in links], page.id)
    return [found[link.target].id if link.target in found else None for link in links]


def save(person, page_id="", **fields):
    with playing(person.board.seat) as play:
        return save_page(play, page_id, **fields)


def exported(person):
    response = person.get("export-notes")
    archive = zipfile.ZipFile(io.BytesIO(b"".join(response.streaming_content)))
    assert len(set(archive.namelist())) == len(archive.namelist())
    return {name: archive.read(name) for name in archive.namelist()}
