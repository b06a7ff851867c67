import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sessions.features.discord import markup
from tests.sessions.features.discord.conftest import roll, send
from tests.sessions.features.notebook.lore.conftest import write

TRICKS = [
    *("@everyone", "@here", "<@80351110224678912>", "<@&165511591545143296>", "<#1037>"),
    *("**b**", "_i_", "__u__", "~~s~~", "||s||", "`c`", "```c```", "\\**", "\\"),
    *("# h", "-# h", "> q", ">>> q", "- l", "* l", "1. l", ":fire:", "<t:1618953630>"),
    *("[a](https://example.invalid)", "https://example.invalid", "discord.gg/abc", "</a:1>"),
]
ESCAPE = re.compile(r"\\([^0-9A-Za-z\s])")
OBEYED = re.compile(r"[\\*_~|`<>\[\]]|@\w|://|\w\.[a-z]+/|:\w+:|^ *(#|-|\d+\. )", re.MULTILINE)


def shown(content):
    """What Discord's reader sees of text that holds no markup."""
    return ESCAPE.sub(r"\1", content).replace("\u200b", "")


def obeyed(content):
    return OBEYED.findall(ESCAPE.sub("¤", content))


@pytest.mark.parametrize("typed", TRICKS)
def test_markup_is_shown_as_it_was_typed(typed):
    assert obeyed(typed)
    assert (shown(markup.plain(typed)), obeyed(markup.plain(typed))) == (typed, [])


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*TRICKS, " ", "\n", "é", "🎲", "\u202e"])), st.integers(2, 80))
def test_any_text_fits_its_room_and_is_never_cut_inside_an_escape(pieces, room):
    typed = "".join(pieces)
    content = markup.plain(typed, room)
    assert len(content.encode("utf-16-le")) <= 2 * room
    assert obeyed(content) == []
    assert typed.replace("\u202e", "").strip().startswith(shown(content).removesuffix("…"))


def test_names_labels_and_titles_stay_text(discord, gm, alice):
    alice.seat.name = "@everyone **Al**"
    alice.seat.save()
    type(gm.campaign).objects.update(name="<@&1> _x_")
    roll(alice, "[win](https://example.invalid) <b>")
    gm.do("show-page", page=write(gm, title="@here ~x~", text="<@1>"), readers=["everyone"])
    gm.post("discord-trial")
    send(gm)
    assert len(discord.channel) == 3
    for message in discord.messages.values():
        assert obeyed(re.sub(r"(?m)(?<=^. )\*\*(.*)\*\*$", r"\1", message.content)) == []
        assert (message.may_mention, message.embeds_links) == (False, False)
    assert "@everyone **Al**" in shown(discord.channel[0])
    assert "[win](https://example.invalid) <b>" in shown(discord.channel[0])


def test_a_long_page_is_cut_and_links_to_a_public_site(discord, gm, settings):
    page = write(gm, title="Saga", text="#🎲 " * 9000)
    gm.do("show-page", page=page, readers=["everyone"])
    settings.VEILLEE_HTTPS, settings.VEILLEE_LINK_ORIGIN = True, "https://table.test"
    send(gm)
    assert discord.channel[0].endswith(f"…\n-# <https://table.test{gm.url('page', page)}>")
