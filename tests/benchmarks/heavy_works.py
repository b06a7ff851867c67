"""What holds the lock longer as its input or its campaign grows, each at its limit.

A series sets the scene at a table of its own, and yields each work to time, with its name.
`size` scales a limit down for a smoke run.
"""

import io
import random
from dataclasses import replace
from fractions import Fraction
from functools import partial

import msgspec
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils.datastructures import MultiValueDict
from PIL import Image

from campaigns import lifecycle, limits
from campaigns.codec import encode
from campaigns.tables.drafts import apply_draft, keep_draft
from campaigns.tables.storage import read_rows
from campaigns.tables.table import tables_for
from characters.fukai.bounds import MAX_POINTS
from rules import fukai
from sessions.features.archive.exporting import export_campaign
from sessions.features.archive.importing import import_campaign
from sessions.features.notebook.editor.submitting import submit
from sessions.features.notebook.editor.writing import Writing
from sessions.features.notebook.vault import importing
from sessions.features.notebook.vault.planning import prepare_import
from sessions.features.seats.merging import merge_seats
from sessions.features.workshop import bestiary_file
from sessions.features.workshop.state import MOST_ALIKE, MOST_KINDS
from sessions.frame.actions.performing import form_data, perform
from sessions.frame.actions.undoing import Undo
from sessions.frame.requests.state import Request
from sessions.frame.upgrades.steps import sheet_version
from sessions.games.fukai.roads.state import MOST_ROADS
from sessions.games.fukai.travel.auto_days import MOST_DAYS
from sessions.games.fukai.travel.leg_fields import as_fields
from tests.benchmarks.map_probing import seed_pins
from tests.benchmarks.plan import Plan
from tests.benchmarks.road_seeding import seed_roads
from tests.benchmarks.seeding import SHEET
from tests.benchmarks.vaults import SYLLABLES, vault
from tests.campaigns.pictures.files import encoded
from tests.factories import SeatFactory, make_character
from tests.filling import fill
from tests.sessions.features.maps.charting import new_map

# These have no limit.
EVENTS = Plan.events
CHAIN = 1_000


def prose(length, seed=0):
    """With more distinct words than any real text: some 9,000 in 100,000 characters."""
    chance = random.Random(seed)

    def paragraph():
        words = ("".join(chance.choices(SYLLABLES, k=4)) for _ in range(40))
        return f"{' '.join(words)} [[Note {chance.randrange(999)}]] ||{chance.random()}||"

    return "\n\n".join(paragraph() for _ in range(length // 400 + 1))[:length]


def grain(width, height):
    """It compresses about as badly as a photograph."""
    bands = [Image.effect_noise((width // 8, height // 8), 60) for _ in "RGB"]
    return Image.merge("RGB", bands).resize((width, height))


def upload(gm, action, field, data, **fields):
    files = MultiValueDict({field: [SimpleUploadedFile("upload", data)]})
    return partial(perform, gm.board.seat, action, form_data(**fields), files)


def undoing(gm, event):
    also = Undo(gm.board, query={"event": event.public_id}).fingerprint()
    return partial(gm.do, "undo", event=event, also=also)


def importing_archive(gm):
    archive = io.BytesIO(b"".join(export_campaign(gm.board.seat)))
    return partial(import_campaign, user=gm.user, file=archive)


def merging(gm, kept, gone):
    return partial(merge_seats, gm=gm.board.seat, kept=kept, gone=gone, name=kept.name)


def deleting(gm):
    return partial(lifecycle.delete_campaign, gm=gm.board.seat, typed_name=gm.campaign.name)


def game_table(table, size):
    seat, spells = table.gm.board.seat, tables_for("fukai")["spells"]
    count, length = size(limits.TABLE_ROWS), limits.TABLE_FILE // limits.TABLE_ROWS
    model = read_rows(seat.campaign_id, spells)[0]

    def replace_all(seed):
        text = prose(length, seed)
        rows = [model | {"key": f"s{n}", "name": f"Spell {n}", "text": text} for n in range(count)]
        present = read_rows(seat.campaign_id, spells)
        draft = keep_draft(seat=seat, table=spells, present=present, rows=rows)
        apply_draft(seat=seat, table=spells, draft_id=draft.public_id)

    yield "importing a game table of 5 MB", partial(replace_all, 1)
    yield "changing its every row", partial(replace_all, 2)
    yield "importing an archive with that table", importing_archive(table.gm)
    yield "deleting its campaign", deleting(table.gm)


def notes(table, size):
    def import_notes(file):
        job = prepare_import(table.gm.board, [SimpleUploadedFile("vault.zip", file)])
        importing.start(job, overwrite=False)
        while not job.finished:
            importing.carry_on(table.gm.seat, job)

    count = size(limits.PAGES) * 20 // 21  # Each folder of twenty makes a page too.
    yield "importing 5,000 notes", partial(import_notes, vault(count))
    yield "deleting a campaign of 5,000 pages", deleting(table.gm)


def long_page(table, size):
    gm, length = table.gm, size(limits.PAGE_TEXT)
    first, second = (Writing(title="Lore", text=prose(length, seed)) for seed in (0, 1))
    save = partial(submit, gm.board.seat, token="")
    yield "writing a page of 100,000 characters", partial(save, "", mine=first, base=Writing())
    yield "changing its every word", partial(save, gm.pages[-1].id, mine=second, base=first)
    yield "importing an archive with that page", importing_archive(gm)


def bestiary(table, size):
    sheet, count = encode(fukai.non_player(6)), size(limits.CHARACTERS) - len(table.heroes)
    lengths = [limits.PAGE_TEXT] * size(5) + [500] * count
    entries = [
        bestiary_file.EntryRecord(f"Beast {n}", sheet, prose(lengths[n], n)) for n in range(count)
    ]
    head = bestiary_file.FORMAT, bestiary_file.VERSION, "fukai", sheet_version("fukai")
    file = msgspec.json.encode(bestiary_file.BestiaryFile(*head, entries))
    yield "importing a bestiary of 2,000", upload(table.gm, "import-bestiary", "file", file)


def pictures(table, size):
    gm, page = table.gm, grain(1200, 1700)
    more = [page] * (size(limits.PDF_PAGES) - 1)
    file = encoded(page, "PDF", save_all=True, append_images=more)
    yield "a PDF of 30 pages", upload(gm, "write-page", "picture", file, heading="Handout")
    file = encoded(grain(size(limits.MAP_SIDE), size(limits.MAP_SIDE)), "JPEG")
    yield "a map of 8,000 px", upload(gm, "write-map", "picture", file, label="The marches")


def crowded_map(table, size):
    gm, sheet = table.gm, new_map(table.gm, shown=False)
    pins = seed_pins(gm.campaign, sheet.id, size(limits.MAP_PINS) - 1)
    seed_roads(gm.campaign, sheet.id, pins, size(MOST_ROADS))
    on_map = partial(gm.do, map=sheet.id)
    yield "showing 1,000 pins and 2,000 roads", partial(on_map, "show-map", on_table=True)
    yield "adding the last pin", partial(on_map, "write-pin", label="Dunmere", point="20,30")
    yield "deleting one", partial(gm.do, "delete-pin", pin=pins[1].id)
    yield "deleting that map", partial(on_map, "delete-map")
    yield "bringing it back", undoing(gm, gm.campaign.events.latest("id"))


def journey(table, size):
    gm, route = table.gm, as_fields([fukai.Leg("plain", Fraction(5000))])
    gm.do("plan-journey", transport="on_foot", **route)
    start = gm.campaign.events.latest("id")
    yield "playing 30 days", partial(gm.do, "play-days", days=size(MOST_DAYS), choose=True)
    yield "undoing that journey", undoing(gm, start)


def chain(table, size):
    table.screens = []
    table.damage()
    first = table.gm.campaign.events.latest("id")
    for _ in range(size(CHAIN) - 1):
        table.damage()
    yield "undoing a chain of 1,000 wounds", undoing(table.gm, first)


def encounter(table, size):
    gm, lines = table.gm, range(1, MOST_KINDS + 1)
    band = {f"source-{line}": "stock-soldier" for line in lines}
    band |= {f"count-{line}": size(MOST_ALIKE) for line in lines}
    page = gm.do("write-encounter", label="Army", **band).split("/")[-2]
    yield "bringing on 160 fighters", partial(gm.do, "start-encounter", encounter=page)
    yield "undoing that", undoing(gm, gm.campaign.events.latest("id"))
    gm.do("write-encounter", encounter=page, label="Army", together=True, **band)
    gm.do("start-encounter", encounter=page)
    soldier, hero = gm.board.cast[0], gm.board.party[0]
    hero.sheet = replace(hero.sheet, pv=MAX_POINTS, max_pv=MAX_POINTS)
    hero.save()
    gm.do("initiative", character=hero)
    yield "all of them attacking", partial(gm.do, "group-attack", character=soldier, target=hero)
    yield "clearing the stage of them", partial(gm.do, "clear-stage")


def full_table(table, size):
    gm = table.gm
    for number in range(size(limits.MEMBERS) - 1 - len(table.players)):
        make_character(SeatFactory(campaign=gm.campaign), f"Hero {number}", SHEET)
    yield "asking 49 for a check", partial(gm.do, "ask", characters=gm.board.party, common="notice")
    request = gm.board.one(Request).id
    yield "rolling for them all", partial(gm.do, "roll-for-all", request=request)
    yield "their new day", partial(gm.do, "new-day", ask=True)


def long_journal(table, size):
    gm, (gone, kept, *_) = table.gm, (player.seat for player in table.players)
    fill(gm.campaign, size(EVENTS) // 20)
    yield "importing an archive of 5,000 events", importing_archive(gm)
    fill(gm.campaign, size(EVENTS))
    table.roll()
    yield "closing a session, at 100,000 events", partial(gm.do, "close-session")
    yield "opening one", partial(gm.do, "open-session", previously=True)
    first, second = gm.campaign.game_sessions.all()[:2]
    yield "merging two", partial(gm.do, "merge-session", session=second, into=first)
    oldest = gm.campaign.events.exclude(rolls="").earliest("id")
    yield "undoing the oldest roll", undoing(gm, oldest)
    yield "merging a seat that made one event in fifty", merging(gm, kept, table.players[-1].seat)
    yield "merging the seat that made nearly all", merging(gm, kept, gone)
    yield "deleting that campaign", deleting(gm)


SERIES = (
    game_table,
    notes,
    long_page,
    bestiary,
    pictures,
    crowded_map,
    journey,
    chain,
    encounter,
    full_table,
    long_journal,
)
