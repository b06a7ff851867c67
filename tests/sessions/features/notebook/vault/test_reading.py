"""What a first import makes of a vault, however messy."""

import unicodedata

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns import limits
from sessions.features.notebook.vault import upload
from tests.sessions.features.notebook.vault.vaults import (
    import_notes,
    left_out,
    loose,
    notebook,
    png,
    preview,
    remarks,
    save,
    targets,
    zipped,
)


def only_page(gm, contents):
    import_notes(gm, zipped({"Note.md": contents}))
    (page,) = notebook(gm).values()
    return page


def as_a_player_reads(gm, alice, page):
    save(gm, page.id, everyone=True)
    return alice.get("page", page.id).text


def test_a_preview_writes_nothing_and_an_import_is_for_the_gm_alone(gm, alice):
    files = {"Lieux/Puits.md": "![[carte.png]]", "carte.png": png(), "Air.mp3": b"la"}
    job = preview(gm, zipped(files))
    shown = gm.get("notes-import", job.public_id).text
    assert all(words in shown for words in ("Lieux", "Puits", "Air.mp3", "Nothing is written yet"))
    gm.get("notes-import-next", job.public_id)
    assert not notebook(gm)
    assert not gm.campaign.pictures.exists()

    screen = alice.screen("notebook")
    screen.receive()
    import_notes(gm, zipped(files))
    picture = notebook(gm)["Lieux/Puits"].embeds["carte.png"]
    assert gm.get("handout", picture).status_code == 200
    assert alice.get("handout", picture).status_code == 404
    assert (notebook(alice), screen.receive(), gm.log) == ({}, "", [])


def test_folders_become_the_tree_with_their_own_notes(gm):
    files = {
        "Lieux/Lieux.md": "inside",
        "Lieux/Port/index.md": "index",
        "Lieux/Port/Phare.md": "",
        "PNJ.md": "beside",
        "PNJ/Amis/Lio.md": "",
        "Images/vide.png": png(),
    }
    import_notes(gm, zipped({f"Mon coffre/{path}": text for path, text in files.items()}))
    pages = notebook(gm)
    assert {path: page.text for path, page in pages.items()} == {
        "Lieux": "inside",
        "Lieux/Port": "index",
        "Lieux/Port/Phare": "",
        "PNJ": "beside",
        "PNJ/Amis": "",
        "PNJ/Amis/Lio": "",
    }
    assert pages["PNJ/Amis/Lio"].category == "person"
    assert pages["Lieux/Port/Phare"].category == "place"


@pytest.mark.parametrize(
    "front",
    [
        "aliases: [la Borgne, No]\ntags: [pnj, port]\nkind: person",
        "alias: la Borgne, No\ntags: pnj port\ntype: NPC",
        "Autres noms :\n- la Borgne\n- No\nÉtiquettes: #pnj #port\nCatégorie\u00a0: Personnage",
        'aliases:\n\t- "[[la Borgne]]"\n\t- No\nmots-clés: [#pnj, "#port"]\ntitle:',
    ],
)
def test_front_matter_gives_other_names_tags_and_kind(gm, front):
    page = only_page(gm, f"---\n{front}\n---\nText")
    assert (page.aliases, page.tags) == (("la Borgne", "No"), ("pnj", "port"))
    assert (page.category, page.text) == ("person", "Text")


@pytest.mark.parametrize(
    "front",
    [
        "traitor: Zanzibar\n---",
        "type: Zanzibar\n---",
        "aliases: [Zanzibar\n---",
        "Zanzibar did it\n---",
        "motive: |\n  a\n\n  ```\n  %% --> ||\n  Zanzibar ||\n---",
        "aliases: !!python/object:os.system {a: Zanzibar}\n---",
        "never closed: Zanzibar\n",
    ],
)
def test_what_is_not_understood_is_kept_and_never_shown(gm, alice, front):
    page = only_page(gm, f"---\ntags: [port]\n{front}\nOpen text")
    assert "Zanzibar" in page.text
    assert page.tags == ("port",)
    assert "Zanzibar" not in as_a_player_reads(gm, alice, page)


def test_a_plug_in_block_is_kept_as_a_secret(gm, alice):
    text = "Before\n```dataview\nLIST FROM #traitors\n\nSORT name\n```\nAfter\n```\nplain\n```"
    job = import_notes(gm, loose("Note.md", text))
    page = notebook(gm)["Note"]
    read = as_a_player_reads(gm, alice, page)
    assert "#traitors" in page.text
    assert [word in read for word in ("Before", "traitors", "SORT", "After", "plain")] == [
        *(True, False, False, True, True)
    ]
    assert remarks(job) == {("Note.md", "plug_in")}


def test_the_preview_warns_of_a_mark_that_hides_the_rest(gm):
    job = preview(gm, loose("A.md", "Either || or."), loose("B.md", "||Closed||"))
    assert remarks(job) == {("A.md", "unclosed")}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_text_is_read_in_any_usual_encoding(gm, encoding):
    page = only_page(gm, "---\r\ntags: [été]\r\n---\r\nL’œuf à Noël\r\nfin\r\n".encode(encoding))
    assert (page.tags, page.text) == (("été",), "L’œuf à Noël\nfin")


@pytest.mark.parametrize(
    "spelt",
    [
        unicodedata.normalize("NFD", "Forêt/Élodie").encode(),
        "Forêt\\Élodie".encode("cp850"),
        "Forêt/Élodie".encode("cp1252"),
    ],
)
def test_file_names_are_read_however_a_zip_spells_them(gm, spelt):
    filler = "x" * len(spelt)
    data = zipped({f"{filler}.md": "", "A.md": "[[Forêt/Élodie]]"}).read()
    import_notes(gm, SimpleUploadedFile("a.zip", data.replace(filler.encode(), spelt)))
    pages = notebook(gm)
    assert targets(gm, pages["A"]) == [pages["Forêt/Élodie"].id]


def test_links_reach_the_note_that_obsidian_would_open(gm):
    links = (
        "[[Lio]] [[Sud/PNJ/Lio]] [[../../Sud/PNJ/Lio.md|lui]] [le port](../../Le%20port.md#Quais) "
        "[x](<../../Le port.md>) ![[Le port#^bloc]] [[vieux-fichier]] [[Personne]]"
    )
    untouched = "[web](https://example.org/a.md) `[code](Lio.md)`"
    files = {
        "Nord/PNJ/Lio.md": "",
        "Nord/PNJ/Ama.md": f"{links}\n{untouched}",
        "Sud/PNJ/Lio.md": "",
        "Le port.md": "",
        "vieux-fichier.md": "---\ntitle: Qui ?\n---\n",
    }
    job = import_notes(gm, zipped(files))
    pages = notebook(gm)
    wanted = ["Nord/PNJ/Lio", *["Sud/PNJ/Lio"] * 2, *["Le port"] * 3, "Qui ?"]
    assert targets(gm, pages["Nord/PNJ/Ama"]) == [*(pages[path].id for path in wanted), None]
    assert "[[Le port#Quais|le port]]" in pages["Nord/PNJ/Ama"].text
    assert pages["Nord/PNJ/Ama"].text.endswith(untouched)
    assert ("Sud/PNJ/Lio.md", "namesake") in remarks(job)


def test_pictures_are_found_and_stored_once(gm):
    text = '![[Carte.PNG|300]] ![la carte](../img/carte.png "t") <img src="copie.png"> ![[b/x.png]]'
    files = {
        "Notes/A.md": f"---\ncover: [[copie.png]]\n---\n{text} ![[a/x.png]]",
        "img/carte.png": png(),
        "img/copie.png": png(),
        "a/x.png": png("red"),
        "b/x.png": png("blue"),
    }
    import_notes(gm, zipped(files))
    page = notebook(gm)["Notes/A"]
    assert gm.get("page", page.id).text.count('class="embed"') == 5
    assert page.pictures == (page.embeds["carte.png"],)
    assert len(set(page.embeds.values())) == gm.campaign.pictures.count() == 3


def test_nothing_stops_an_import_and_the_report_says_what_was_left_out(gm):
    files = {
        "V/.obsidian/app.json": "{}",
        "V/.obsidian/plugins/a/README.md": "",
        "V/.trash/Old.md": "",
        "__MACOSX/V/._Good.md": b"\0\5\x16\7",
        "V/Good.md": "![[bad.png]] ![[cut.png]] ![[gone.png]]",
        "V/Long.md": "a" * (limits.PAGE_TEXT + 1),
        "V/Binary.md": bytes(range(256)),
        "V/Plan.excalidraw.md": "",
        "V/Song.mp3": b"la",
        "V/bad.png": b"no picture",
        "V/cut.png": png()[:-25],
        "V/unused.png": png(),
    }
    job = import_notes(gm, zipped(files))
    assert list(notebook(gm)) == ["Good"]
    assert notebook(gm)["Good"].embeds == {}
    assert left_out(job) == {
        ".obsidian/": "housekeeping",
        ".trash/": "housekeeping",
        "__MACOSX/": "housekeeping",
        "Long.md": "too_long",
        "Binary.md": "unreadable",
        "Plan.excalidraw.md": "drawing",
        "Song.mp3": "attachment",
        "bad.png": "bad_picture",
        "unused.png": "unused_picture",
    }
    report = gm.get("notes-import", job.public_id).text
    assert all(words in report for words in ("cut.png", "gone.png", "Long.md", "100,000"))
    assert job.mishaps == {"cut.png": ["bad_picture", ""]}


def test_hundreds_of_loose_files_can_be_sent_even_with_one_name(gm):
    import_notes(gm, *(loose("Day.md", f"Text {number}") for number in range(120)))
    assert len(set(gm.campaign.pages.values_list("text", flat=True))) == 120


def refusal(gm, *files):
    response = gm.post("import-notes", notes=list(files))
    assert response.status_code == 422
    return response.text


def test_what_cannot_be_imported_is_refused_with_the_reason(gm, monkeypatch, settings):
    assert "required" in refusal(gm)
    assert "damaged" in refusal(gm, SimpleUploadedFile("a.zip", zipped({"A.md": ""}).read()[:-9]))
    assert "no note to import" in refusal(gm, loose("Notes.docx", "a"))
    assert "one ZIP alone" in refusal(gm, zipped({}), loose("A.md", "a"))
    many = {f"{number}.md": "" for number in range(upload.MOST_FILES + 1)}
    assert "5000 notes" in refusal(gm, zipped(many))
    monkeypatch.setattr(limits, "ARCHIVE_UNPACKED", 2 * limits.MEGABYTE)
    assert "2 MB, unpacked" in refusal(gm, zipped({"a.png": bytes(3 * limits.MEGABYTE)}))
    monkeypatch.setattr(limits, "PAGES", 2)
    save(gm, title="There")
    assert "at most 2 in all" in refusal(gm, zipped({"A.md": "", "B.md": ""}))
    settings.DATA_UPLOAD_MAX_NUMBER_FILES = 1
    assert "At most 1 files" in gm.post("import-notes", notes=[zipped({}), zipped({})]).text


def test_tags_in_the_open_text_are_taken_and_no_secret_one(gm):
    page = only_page(
        gm,
        "---\ntags: [port]\n---\n# Lio\n#PNJ of the #port, #clan/héron. Room #3, [[Inn #2b]], a#b\n"
        'https://example.org/#top `#code` <b style="color: #fff">\n```\n#include\n```\n'
        "||a #traitor|| %% #todo %%\n\n> [!secret]\n> #undead\n\n#été",
    )
    assert (page.tags, page.category) == (("port", "PNJ", "clan/héron", "été"), "person")


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        ("# note\n\nA mill. ^a1b2c3\nx^2 and 2 ^10", "A mill.\nx^2 and 2 ^10"),
        ("# Note ||on the spy||\nText", "# Note ||on the spy||\nText"),
        ("Text\n# Note", "Text\n# Note"),
    ],
)
def test_a_title_is_not_said_twice_and_a_paragraph_loses_its_hidden_name(gm, written, kept):
    assert only_page(gm, written).text == kept
