"""Whatever a player does to the text of a party page, its secrets stay whole and unseen."""

import random

import pytest

from campaigns.refusals import Refusal
from sessions.features.notebook.editor.submitting import submit
from sessions.features.notebook.editor.writing import Writing, writing_of
from sessions.features.notebook.sources import editable_source
from tests.sessions.features.notebook.editor.typing_in import Sheet, read, write

# Each is a block as the GM writes it, and the same block as if it had never held a secret.
BLOCKS = [
    ("Plain words {n}.", "Plain words {n}."),
    ("She limps ||zq{n} fell|| badly {n}.", "She limps badly {n}."),
    ("A note {n}. %%zq{n} later%%", "A note {n}."),
    ("<!-- zq{n}\n\nover lines -->", None),
    ("> [!secret] zq{n}\n> Her ||zq{n} twin|| sister.", None),
    ("> [!MJ]- zq{n} {{margin 3}}\n> Folded.", None),
    ("- rope {n}\n- ||zq{n} poison||\n- lamp", "- rope {n}\n- lamp"),
    ("| a | b |\n| - | - |\n| {n} | x ||zq{n}|| y |", "| a | b |\n| - | - |\n| {n} | x y |"),
]
KEYS = [
    "||",
    "%%",
    "<!--",
    "-->",
    "|",
    "%",
    "<!-",
    "\n",
    "\n\n",
    "\n> ",
    "```",
    " word ",
    "[[",
    "]]",
]
KEYS += ["\n> [!secret]\n> mine", " ||mine|| ", "- ", "\\", "[!", "gm]"]


def invent(chance):
    blocks = list(enumerate(chance.choices(BLOCKS, k=chance.randint(1, 6))))
    whole, plain = ("\n\n".join(b[i].format(n=n) for n, b in blocks if b[i]) for i in (0, 1))
    return whole + chance.choice(["", "", "", "\n\n%%zq never closed"]), plain


def maul(chance, text):
    for _ in range(chance.randint(1, 4)):
        start = chance.randint(0, len(text))
        end = start + chance.choice([0, 0, 0, 1, 10, 1000])
        text = text[:start] + chance.choice(["", *KEYS]) + text[end:]
    return chance.choice([text, text, text, text, "", "\n".join(reversed(text.split("\n")))])


def secrets_of(page):
    kept = (one for one in page.passages if not one.author)
    return {one.id: (page.text[one.start : one.end], page.readers_of(one.id)) for one in kept}


def save(person, page, text):
    base = writing_of(person.board, read(person, page))
    mine = Writing(title=base.title, readership=base.readership, text=text)
    submit(person.board.seat, page.id, mine=mine, base=base, token="")


@pytest.mark.parametrize("seed", range(2))
def test_a_player_neither_sees_nor_destroys_a_secret(gm, alice, bob, seed):
    chance = random.Random(seed)
    for _ in range(6):
        whole, plain = invent(chance)
        page = write(gm, title="Ours", text=whole, readership="party")
        for passage in page.passages[:1]:
            gm.do("reveal-passage", page=page.id, passage=passage.id, readers=[bob.seat])
        secrets, text = secrets_of(read(gm, page)), Sheet(alice, page.id).fields.get("text", "")
        assert text == plain
        for _ in range(4):
            typed = maul(chance, text)
            try:
                save(alice, page, typed)
            except Refusal as refusal:
                pytest.fail(f"{refusal}: {read(gm, page).text!r} {typed!r}")
            story = whole, typed, read(gm, page).text
            assert secrets_of(read(gm, page)) == secrets, story
            assert "zq" not in read(alice, page).text, story
            text = editable_source(alice.board, read(alice, page))
            assert text.strip() == typed.strip(), story


def test_the_editor_is_the_same_bytes_with_a_secret_as_without(gm, alice):
    page = write(gm, title="Ours", text="One.\n\nTwo.", readership="party")

    def editor():
        sheet = Sheet(alice, page.id)
        return sheet.fields | {"token": "", "csrfmiddlewaretoken": ""}, len(sheet.response.text)

    before = editor()
    Sheet(gm, page.id).save(text="One. ||Hush.||\n\n> [!gm]\n> Hush.\n\nTwo.")
    assert editor() == before


def test_a_player_s_own_secret_is_read_by_them_and_the_gm_alone(gm, alice, bob):
    page = write(gm, title="Ours", text="Loot.", readership="party")
    Sheet(alice, page.id).save(text="Loot. ||I kept the ring.||")
    Sheet(bob, page.id).save(text="Our loot.")
    assert Sheet(alice, page.id).fields["text"] == "Our loot. ||I kept the ring.||"
    assert "ring" in read(gm, page).text
    assert "I kept" not in Sheet(bob, page.id).response.text
