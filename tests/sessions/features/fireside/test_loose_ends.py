from sessions.frame.requests.state import Request
from sessions.frame.screens.drawing import Drawing, key_of
from tests.sessions.features.fireside.talking import last_session
from tests.sessions.features.notebook.editor.typing_in import write


def loose_ends(person):
    return Drawing(person.board).html(key_of("loose-ends", ""))


def test_each_loose_end_goes_with_its_remedy(gm, alice, tess, roll):
    gm.do("dice", notation="d20", label="The spy listens", visibility="hidden")
    hidden = gm.log[0]
    gm.do("ask", characters=[tess], common="notice", difficulty=9)
    goal = write(gm, title="Find the well", category="goal")
    assert "Loose ends" not in gm.get("table").text
    gm.do("close-session")
    screen = gm.screen()
    assert "Loose ends" in screen.receive()
    assert "The leap" not in loose_ends(gm)
    assert "spy" not in loose_ends(alice)

    remedies = (
        ("The spy listens", "reveal", {"event": hidden.id}),
        ("Open requests", "cancel-request", {"request": gm.board.one(Request).id}),
        ("Find the well", "achieve-goal", {"page": goal.id}),
        ("A level for Tess", "grant-level", {"characters": tess.public_id}),
    )
    for words, action, fields in remedies:
        before = loose_ends(gm)
        assert all(part in before for part in (words, f"do/{action}/", *fields.values()))
        gm.do(action, **fields)
        assert words not in loose_ends(gm)
        assert "panel-l" in screen.receive()
    assert "No roll, request or goal is left open." in loose_ends(gm)
    gm.do("undo", event=gm.log[0].id)
    assert "A level for Tess" in loose_ends(gm)


def test_once_put_away_they_stay_on_the_session_s_page(gm, roll):
    gm.do("close-session")
    gm.do("skip-card", session=last_session(gm))
    assert "Loose ends" not in gm.get("table").text
    assert "Loose ends" in gm.get("recap", last_session(gm).public_id).text


def test_consequences_that_wait_are_recalled_in_later_sessions(gm, tess, roll):
    gm.do("check", [1, 1], character=tess, common="notice", purpose="Traps", visibility="hidden")
    gm.do("dice", notation="d20", label="The spy listens", visibility="hidden")
    for action in ("close-session", "open-session", "close-session"):
        gm.do(action)
    assert ("Traps" in loose_ends(gm), "spy" in loose_ends(gm)) == (True, False)
