"""A screen that is sent only what changed holds, after any play, what a new one would."""

from sessions.frame.live.cursor import cursor_of
from tests.guards.effort import THOROUGH
from tests.guards.walking import Walk

STEPS = 200 if THOROUGH else 40
OWN_PAGE = {"fukai": "journey", "histoire_veritable": "case-file", "reves": "notebook"}


def digests(watcher):
    return {key: mark.digest for key, mark in watcher.screen.marks.items()}


def test_a_screen_follows_any_play_exactly(demo, chance):
    walk, sheet = Walk(demo, chance), demo.gm.board.party[0].public_id
    pages = [
        (demo.gm, "table", ""),
        (demo.players[0], "table", ""),
        (demo.players[1], OWN_PAGE[demo.game], ""),
        (demo.gm, "sheet", sheet),
        (demo.gm, "shared-screen", ""),
    ]
    screens = [person.screen(page, subject) for person, page, subject in pages]
    for screen in screens:
        screen.receive()
    for _ in range(STEPS):
        if not (move := walk.step()):
            continue
        cursor = cursor_of(demo.gm.board.campaign)  # A new screen then draws its panels and no log.
        for (person, page, subject), screen in zip(pages, screens, strict=True):
            before, sent = digests(screen), "".join(screen.update().get("panels", []))
            fresh = person.screen(page, subject, cursor)
            fresh.receive()
            assert digests(screen) == digests(fresh), move
            for key, digest in digests(screen).items() - before.items():
                assert f'id="panel-{key.partition(" ")[0]}' in sent, (move, key, digest)
