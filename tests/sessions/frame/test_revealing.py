import pytest
from django.utils.html import strip_tags

from rules import fukai
from sessions.frame.requests.state import Request
from tests.factories import make_character
from tests.sessions.games.fukai.conftest import FIGHTER


def everything(person, search):
    pages = [person.get("table"), person.get("journal", q=search), person.get("journal")]
    downloads = [person.get("export-json"), person.get("export-csv")]
    assert {page.status_code for page in [*pages, *downloads]} == {200}
    said = [page.text.replace(f'value="{search}"', "") for page in pages]
    return "".join([*said, *(b"".join(file).decode() for file in downloads)])


class TestUndoingAReveal:
    @pytest.fixture
    def screen(self, gm, alice):
        gm.do("note", text="The baron did it", hidden=True)
        gm.do("reveal", event=gm.log[0].id)
        assert "The baron" in everything(alice, "baron")
        screen = alice.screen()
        screen.receive()
        gm.do("undo", event=gm.log[0].id)
        return screen

    def test_leaves_players_nothing_to_read(self, alice, screen):
        assert alice.log == []
        assert "The baron" not in everything(alice, "baron")

    def test_clears_the_screens_that_showed_it(self, screen):
        assert screen.update()["log"] == []

    def test_lets_the_gm_reveal_it_again(self, gm, alice, screen):
        gm.do("reveal", event=gm.log[-1].id)
        assert [entry.kind for entry in alice.log] == ["revealed", "note"]


def test_undoing_an_entrance_takes_the_name_back(gm, alice, stranger):
    gm.do("show-character", character=stranger)
    gm.do("undo", event=gm.log[0].id)
    assert "Stranger" not in everything(alice, "stran")


class TestAPageShownToOnePlayer:
    @pytest.fixture
    def page(self, gm, alice, bob):
        gm.do("write-page", heading="A letter", text="Meet at dawn")
        page = gm.pages[-1].id
        gm.do("show-page", page=page, readers=[alice.seat])
        return page

    def test_the_gms_log_says_to_whom(self, gm, page):
        assert "Gaby shows A letter to Alice." in strip_tags(gm.get("table").text)

    def test_a_new_reader_alone_is_told(self, gm, alice, bob, page):
        gm.do("show-page", page=page, readers=[alice.seat, bob.seat])
        assert (len(alice.log), len(bob.log)) == (1, 1)

    def test_revealing_it_gives_everyone_the_page_until_undone(self, gm, alice, bob, page):
        gm.do("reveal", event=gm.log[0].id)
        assert "Meet at dawn" in bob.get("notebook").text
        gm.do("undo", event=gm.log[0].id)
        assert "A letter" not in everything(bob, "lett") + bob.get("notebook").text
        assert "Meet at dawn" in alice.get("notebook").text


class TestASecretRequest:
    @pytest.fixture
    def ask(self, gm, alice, bob, tess):
        self.ben = make_character(bob.board.seat, "Ben", fukai.create(FIGHTER, "attack"))

        def ask(**options):
            asked = [tess, self.ben]
            gm.do("ask", characters=asked, common="sneak", difficulty=17, secret=True, **options)
            self.entry, self.request = gm.log[0].id, gm.board.one(Request).id

        return ask

    def answer(self, person, character, dice):
        person.do("check", dice=dice, request=self.request, character=character)

    def test_one_entry_reveals_its_rolls_its_card_and_later_answers(
        self, gm, alice, bob, tess, ask
    ):
        ask()
        self.answer(bob, self.ben, [3, 4])
        before = len(alice.log)
        gm.do("reveal", event=self.entry)
        assert len(alice.log) == before + 1
        assert alice.log[1].facts.throw.result.difficulty == 17
        assert "17" in alice.board.one(Request).describe(alice.board)
        self.answer(alice, tess, [2, 2])
        assert bob.log[0].facts.throw.result.difficulty == 17

    def test_blind_rolls_come_out_with_it_and_go_back_on_an_undo(self, gm, alice, bob, ask):
        ask(visibility="blind")
        self.answer(bob, self.ben, [1, 1])
        gm.do("reveal", event=self.entry)
        assert [entry.kind for entry in alice.log[:2]] == ["revealed", "fukai.check"]
        assert gm.sheet(self.ben).fumble_points == 1

        gm.do("undo", event=gm.log[0].id)
        assert [entry.kind for entry in alice.log[:2]] == ["concealed", "asked"]
        assert "difficulty" not in alice.log[1].facts.terms
        assert alice.board.one(Request).secret
        assert gm.sheet(self.ben).fumble_points == 0


def test_deleting_a_non_player_character_says_so(gm, alice, stranger):
    gm.do("show-character", character=stranger)
    gm.do("delete-character", character=stranger)
    assert "Gaby deletes Stranger from the campaign" in strip_tags(alice.get("table").text)
