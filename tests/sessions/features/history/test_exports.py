import csv
import io
from datetime import UTC, datetime

import pytest

from config.asgi import LONG_WORK
from sessions.frame.journal.derived import BATCH
from tests.filling import fill
from tests.sessions.features.history.playing import (
    check,
    download,
    exported,
    last_session,
    note,
    wound,
)


def table(person, separator=",", /, **filters):
    text = download(person.get("export-csv", **filters))
    assert text.startswith("\ufeff")
    return list(csv.DictReader(io.StringIO(text[1:], newline=""), delimiter=separator))


def markdown(person):
    return person.get("export-recap", last_session(person.campaign).public_id).text


def test_a_csv_follows_the_filters_and_the_readers_language_and_time(alice, asbel, campaign):
    check(alice, 4, 5)
    fumble = check(alice, 1, 1)
    campaign.events.update(created=datetime(2025, 3, 7, 23, 30, tzinfo=UTC))
    alice.client.cookies["veillee_zone"] = "Europe/Paris"
    alice.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "fr"
    (row,) = table(alice, ";", outcome="fumble")
    assert (row["Date"], row["Séance"], row["Personnage"]) == ("2025-03-08 00:30:00", "1", "Asbel")
    assert (row["Résultat"], row["Dés"], row["Identifiant"]) == (
        "Échec critique",
        "d8=1 d8=1",
        fumble,
    )
    assert "[1]" in row["Texte"]
    assert "0 → 1" in row["Changements"]
    assert download(alice.get("export-csv", separator="comma")).startswith('\ufeff"Date","Séance"')


@pytest.mark.parametrize(
    ("typed", "cell"),
    [("=1+1", "'=1+1"), ("@x", "'@x"), ('a;"b",<i>é</i> &amp;', 'a;"b",<i>é</i> &amp;')],
)
def test_what_people_type_stays_text_in_a_spreadsheet(alice, typed, cell):
    note(alice, typed)
    assert table(alice)[0]["Text"] == cell


def test_json_tells_each_entry_oldest_first(gm, alice, bob, asbel):
    roll = check(alice, 4, 5)
    wound(alice, asbel, 3)
    bob.post("star", roll)
    _, rolled, wounded = exported(bob)
    assert rolled["dice"] == [{"sides": 8, "face": 4}, {"sides": 8, "face": 5}]
    assert (rolled["id"], rolled["outcome"], rolled["starred_by"]) == (roll, "success", ["Bob"])
    assert wounded["changes"] == [
        {
            "character": {"id": asbel.public_id, "name": "Asbel"},
            "path": "sheet/pv",
            "before": 20,
            "after": 17,
            "text": "PV 20 → 17",
        }
    ]
    assert "facts" not in rolled
    assert "facts" in exported(gm)[1]


def test_an_empty_history_is_still_a_valid_file(alice):
    assert (exported(alice), table(alice)) == ([], [])


def test_a_long_export_streams_every_entry_once_on_the_pool_for_long_work(alice, campaign):
    for rank in range(50):
        note(alice, f"line {rank}")
    fill(campaign, BATCH + 30)
    assert alice.get("export-json").streaming
    assert LONG_WORK.search(alice.url("export-json"))
    ids = campaign.events.order_by("id").values_list("public_id", flat=True)
    assert [entry["id"] for entry in exported(alice)] == list(ids)


def test_a_recap_is_markdown_in_which_names_and_notes_stay_text(gm, alice, hero, campaign):
    star = hero(alice, "*Star*")
    check(alice, 1, 1)
    wound(alice, star, 3)
    alice.post("star", note(alice, "@everyone [look](x)"))
    gm.do("edit-session", session=last_session(campaign), label="The ford", summary="A *wet* day.")
    text = markdown(alice)
    assert text.startswith("# The Salt Road · The ford\n")
    assert "\nA *wet* day.\n\n1 roll · 1 fumble\n" in text
    assert "- **Alice** · @\u200beveryone \\[look\\](x)" in text
    assert "- **\\*Star\\*** · PV 20 → 17, PE 8, fumble points 0 → 1" in text
