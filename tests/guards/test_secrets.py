"""No secret is in any byte that a player receives, in any game."""

import re
from datetime import UTC, datetime
from difflib import unified_diff
from itertools import product
from urllib.parse import urlencode

import pytest
from django.utils import timezone

from campaigns.refusals import Refusal
from sessions.features.finder.beside import PARTS
from sessions.frame.games import INSTALLED
from sessions.frame.live.cursor import cursor_of
from sessions.frame.screens.panels import BESIDE
from tests.cast import everyone
from tests.guards.crawling import crawl, screens
from tests.guards.effort import THOROUGH
from tests.guards.groups import ID, body, rolled_back
from tests.guards.plots import PLOTS, PREFIX

EACH = 6 if THOROUGH else 1
MARKER = re.compile(rf"(?<!\w){PREFIX}[a-z]{{3,20}}\b")
RANDOM = re.compile(r'(?<=csrfmiddlewaretoken" value=")\w+|(?<=CSRFToken": ")\w+|[0-9a-f]{16,}')


@pytest.fixture
def plot(demo):
    plot = PLOTS[demo.game](demo)
    plot.set_scene()
    return plot


def landmarks(plot):
    """What a crawl must not miss, whatever it samples."""
    url, board = plot.gm.url, plot.gm.board
    filters = ["", f"?q={PREFIX}", "?only=secret", "?only=starred", "?outcome=fumble"]
    yield from (url("journal") + query for query in filters)
    for export in ("export-csv", "export-json"):
        yield from (url(export) + query for query in (filters if THOROUGH else filters[:1]))
    yield from (f"{url('find')}?q={words}" for words in (PREFIX, f"retire+{PREFIX}"))
    last = board.rows.last_session.public_id
    yield from (url("recap", last), url("export-recap", last), url("luck"), url("members"))
    for character in (plot.hers, plot.his, *(c for c in everyone(board) if c.is_npc)):
        yield from (url(r, character.public_id) for r in ("sheet", "story", "export-character"))


def forms_aimed_at(person, plot, targets):
    """Each form that takes a character or a lead, previewed and sent with these in every field."""
    for name, action in INSTALLED[plot.gm.campaign.game].actions.items():
        for target in () if action.gm_only else targets:
            aims = dict.fromkeys(("target", "opponent", "to", "patient", "lead", "helped"), target)
            sendings = [{"character": target}] if THOROUGH or action.live else []
            if aims.keys() & action.base_fields.keys():
                aimed = aims | {"character": plot.hers.public_id}
                sendings += [aimed | {"preview": "1"}, aimed]
            for fields in sendings:
                with rolled_back():
                    response = person.client.post(
                        person.url("act", name), fields, headers={"HX-Request": "true"}
                    )
                yield f"{name} {urlencode(fields)}", body(response)


def markers_in(texts):
    return {found.lower() for text in texts for found in MARKER.findall(text)} - {PREFIX}


def test_a_player_finds_no_marker_and_the_gm_finds_them_all(plot):
    gm, alice = plot.gm, plot.alice
    sheets = [character.public_id for character in everyone(gm.board)]
    watching = screens(alice, sheets)
    streamed = [screen.receive() for screen in watching]
    plot.plant()
    assert {screen.receive() for screen in watching} == {""}
    plot.stir()
    plot.blind_roll(plot.mark("blindroll"), [3, 4])
    streamed += [screen.receive() for screen in (*watching, *screens(alice, plot.hidden_ids[:1]))]

    draft = gm.url("creation-step", "name")
    also = [*landmarks(plot), *plot.addresses, f"{draft}?seat={alice.seat.public_id}"]
    gms = crawl(gm, also=also, each=EACH, forms=THOROUGH)
    found = markers_in([body(plot.bob.client.get(draft)), *(page.said for page in gms.values())])
    assert found >= set(plot.markers)

    # She tries every address that he has, as well as her own.
    got = {address: page.said for address, page in crawl(alice, also=gms, each=EACH).items()}
    got |= forms_aimed_at(alice, plot, [plot.lurker.public_id, plot.guard.public_id])
    screen, cursor = gm.screen_link.get_absolute_url(), cursor_of(gm.board.campaign)
    got["the shared screen, in the GM's browser"] = gm.client.get(screen).text
    for kind, one in product(PARTS, plot.hidden_ids):
        pane = alice.screen(BESIDE, cursor=cursor, beside=f"{kind}:{one}").receive()
        got[f"{kind} {one} beside the table"] = pane
    got |= {f"stream {number}": text for number, text in enumerate(streamed)}
    for address, text in got.items():
        # A form shows what its address fills in, and she was handed that address.
        sent = markers_in([address]) if "/do/" in address else set()
        assert markers_in([text]) <= sent, address
        told = set(ID.findall(text)) - set(ID.findall(address))
        assert not told & set(plot.hidden_ids), address


class AnyDatetime(type):
    def __instancecheck__(cls, value):
        return isinstance(value, datetime)


@pytest.fixture
def stopped_clock(monkeypatch):
    moment = datetime.now(UTC)
    stopped = AnyDatetime("Stopped", (datetime,), {"now": lambda tz=None: moment})
    monkeypatch.setattr(timezone, "datetime", stopped)


def seen_in(world, plot, seed_ids, reader):
    """All that `reader` gets of one world, and the GM's log. In the second, more went on unseen."""
    with rolled_back():
        watching = screens(reader, [plot.hers.public_id])
        got = {"streams": "".join(screen.receive() for screen in watching)}
        seed_ids("hidden")
        if world:
            plot.plant()
        seed_ids("open")
        plot.wager(world)
        plot.blind_roll("", [[1, 2], [6, 6]][world])
        plot.bob.do("dice", [1 + world], notation="d6", visibility="private")
        got["streams"] += "".join(screen.receive() for screen in watching).replace("\\n", "\n")
        foe = plot.gm.board.at_hand[-1].public_id
        lurking = [c.public_id for c in everyone(plot.gm.board) if c.hidden]
        also = [a for a in landmarks(plot) if not any(one in a for one in lurking)]
        pages = crawl(reader, also=also, each=EACH)
        got |= {address: f"{page.status_code} {page.said}" for address, page in pages.items()}
        got |= forms_aimed_at(reader, plot, [foe])
        truth = [RANDOM.sub("…", repr(entry.data)) for entry in plot.gm.log[:8]]
    text = "\n".join(f"{address}\n{said}" for address, said in got.items())
    return RANDOM.sub("…", text).splitlines(), truth


def test_two_campaigns_that_differ_only_in_secrets_look_the_same_to_a_player(
    stopped_clock, plot, seed_ids
):
    (one, truth), (other, other_truth) = (seen_in(w, plot, seed_ids, plot.alice) for w in (0, 1))
    assert sum(a != b for a, b in zip(truth, other_truth, strict=True)) >= 4
    if one != other:
        pytest.fail("\n".join(list(unified_diff(one, other, n=1, lineterm=""))[:40]))


@pytest.mark.parametrize("game", ["fukai"])
def test_refused_real_dice_do_not_tell_whether_an_attack_would_hit(plot):
    refusals = set()
    for difficulty in (2, 30):
        terms = {"target": plot.guard, "difficulty": difficulty, "secret": True}
        plot.gm.do("ask-attack", characters=[plot.hers], **terms)
        with pytest.raises(Refusal) as refused:
            plot.answer(plot.alice, plot.hers, None, faces="3 4 99")
        refusals.add(refused.value.message)
        plot.answer(plot.alice, plot.hers, None, faces="3 4")
    assert len(refusals) == 1
