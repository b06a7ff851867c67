"""The last actions that a release stored can still be undone, from its database or its archives.

In each of `WITH_PAGES`, the GM wrote five pages: Carte (with a picture), Lettre, Secret, Brouillon,
and Erreur, which was undone. Carte was shown to everyone, and Lettre to Alice. Then Carte was put
away and lost its picture, Secret became Aveu and gained one, and Brouillon was deleted.
"""

import json
import lzma
from pathlib import Path

import pytest
from django.db import connection

from sessions.features.archive.importing import import_campaign
from sessions.features.notebook.pages import listing, on_the_table
from sessions.features.notebook.search import find
from sessions.features.notebook.versions import versions_of
from sessions.frame.actions.performing import form_data, perform
from sessions.frame.journal.board import Board
from sessions.frame.journal.documents import split
from sessions.frame.journal.facts import KINDS
from tests.factories import UserFactory
from tests.formats.test_released import assert_keeps, contents
from tests.servers import Server
from tests.sessions.features.archive.files import exported, pack, unpack

HERE = Path(__file__).parent
GAMES = ("fukai", "histoire_veritable", "reves")
WITH_PAGES = ("v1-notebook", "v2-notebook")
UPGRADED = """
from config.storage.schema import bring_up_to_date
from tests.formats.test_released_undo import *

bring_up_to_date()
"""
# The GM's, Alice's and Bob's pages: "+" has a picture, "*" is on the table.
NOTEBOOKS = [
    ["Aveu+ Lettre* Carte", "Lettre* Carte", "Carte"],
    ["Brouillon Aveu+ Lettre* Carte", "Lettre* Carte", "Carte"],
    ["Brouillon Secret Lettre* Carte", "Lettre* Carte", "Carte"],
    ["Brouillon Secret Lettre* Carte+", "Lettre* Carte+", "Carte+"],
    ["Brouillon Secret Lettre* Carte+*", "Lettre* Carte+*", "Carte+*"],
    ["Brouillon Secret Lettre Carte+*", "Carte+*", "Carte+*"],
    ["Brouillon Secret Lettre Carte+", "", ""],
    ["Secret Lettre Carte+", "", ""],
]


def fresh(seat):
    return type(seat).objects.get(pk=seat.pk)


def undo_the_last(gm):
    undoable = [name for name, kind in KINDS.items() if kind.undoable]
    event = gm.campaign.events.filter(undone=False, kind__in=undoable).latest("id")
    perform(fresh(gm), "undo", form_data(event=event.public_id))
    return event.step


def notebook(seat):
    board = Board(fresh(seat))
    lying = on_the_table(board)
    pages = listing(board).pages
    return " ".join(p.title + "+" * len(p.pictures) + "*" * (p in lying) for p in pages)


def check_the_notebook(gm):
    assert [hit.page.title for hit in find(Board(gm), "EPEE aube", 5)] == ["Lettre"]
    assert [piece.kind for piece in gm.campaign.pieces.all()] == ["request"]
    for expected in NOTEBOOKS:
        assert [notebook(seat) for seat in gm.campaign.seats.all()] == expected
        for page in listing(Board(gm)).pages:
            assert [hit.page.id for hit in find(Board(gm), page.title, 1)] == [page.id]
            assert versions_of(Board(gm), page.id)[0].page.title == page.title
        undo_the_last(gm)


def things(files):
    pieces = {piece["state"]["id"]: piece["state"] for piece in files["pieces.jsonl"]}
    return pieces | {character["id"]: character for character in files["characters.jsonl"]}


def check_the_last_steps(gm):
    """Against the released archive, wound back by its own journal."""
    old = contents(unpack((HERE / "v1" / f"{gm.campaign.game}.zip").read_bytes()))
    steps = {undo_the_last(gm) for _ in range(6)}
    undone = [e for e in old["events.jsonl"] if e["step"] in steps and not e["undone"]]
    changes = [change for event in undone for change in event["changes"] if change["path"]]
    expected = json.loads(json.dumps(things(old)))
    for change in reversed(changes):
        *parents, key = split(change["path"])
        holder = expected[change["target"]]
        for parent in parents:
            holder = holder[parent]
        holder.pop(key, None)
        holder.update({key: change["sides"]["before"]} if "before" in change["sides"] else {})
    assert len(changes) > 3
    assert_keeps(things(contents(exported(fresh(gm)))), expected)


def imported(path):
    with (HERE / path).open("rb") as file:
        return import_campaign(user=UserFactory(), file=file)


def run_on(release, folder, code, before=""):
    server = Server(folder)
    server.data_dir.mkdir(mode=0o700)
    database = lzma.decompress((HERE / release / "site.sqlite3.xz").read_bytes())
    (server.data_dir / "veillee.sqlite3").write_bytes(database)
    server.run(before + UPGRADED + code)


@pytest.mark.parametrize("release", WITH_PAGES)
def test_pages_of_a_released_archive_keep_their_readers_and_their_past(db, release):
    check_the_notebook(imported(f"{release}/fukai.zip"))


@pytest.mark.parametrize("release", WITH_PAGES)
def test_pages_of_a_released_database_keep_their_readers_and_their_past(tmp_path, release):
    run_on(release, tmp_path, "check_the_notebook(Seat.objects.get(role='gm'))")


MARKED = "Au port ||avec le traître||.\n\n> [!mj]\n> Un piège."


def mark_the_released_pages():
    with connection.cursor() as cursor:
        cursor.execute(
            "UPDATE game_sessions_piece SET data = json_set(data, '$.text', %s) "
            "WHERE kind = 'page'",
            [MARKED],
        )


def check_the_secrets(gm):
    alice = Board(gm.campaign.seats.all()[1])
    assert [page.text for page in listing(alice).pages] == ["Au port.", "Au port."]
    assert (len(find(alice, "port", 5)), find(alice, "piege", 5)) == (2, [])
    assert {hit.page.text for hit in find(Board(gm), "piege", 5)} == {MARKED}


def test_a_released_databases_handouts_now_hide_their_secret_marks(tmp_path):
    before = f"from {__name__} import mark_the_released_pages\nmark_the_released_pages()"
    run_on("v1-notebook", tmp_path, "check_the_secrets(Seat.objects.get(role='gm'))", before)


def test_a_released_archives_handouts_now_hide_their_secret_marks(db):
    files = unpack((HERE / "v1-notebook" / "fukai.zip").read_bytes())
    pieces = [json.loads(line) for line in files["pieces.jsonl"].splitlines()]
    for page in (piece for piece in pieces if piece["kind"] == "page"):
        page["state"]["text"] = MARKED
    files["pieces.jsonl"] = "\n".join(map(json.dumps, pieces)).encode()
    check_the_secrets(import_campaign(user=UserFactory(), file=pack(files)))


@pytest.mark.parametrize("game", GAMES)
def test_the_last_steps_of_a_released_archive_can_be_undone(db, game):
    check_the_last_steps(imported(f"v1/{game}.zip"))


def test_the_last_steps_of_a_released_database_can_be_undone(tmp_path):
    seat = "Seat.objects.get(role='gm', campaign__game=game)"
    run_on("v1", tmp_path, f"for game in GAMES: check_the_last_steps({seat})")
