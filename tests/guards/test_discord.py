"""Discord is the public: it gets the same calls whatever goes on in secret, in any game."""

from tests.guards.groups import rolled_back
from tests.guards.plots import PLOTS, PREFIX
from tests.sessions.features.discord.conftest import connect, send
from tests.sessions.features.discord.stand_in import StandIn


def calling(stand_in, settings):
    settings.VEILLEE_DISCORD_ORIGIN = f"http://127.0.0.1:{stand_in.server_port}"


def test_discord_gets_no_marker(demo, settings):
    plot = PLOTS[demo.game](demo)
    with StandIn() as discord:
        calling(discord, settings)
        connect(plot.gm)
        plot.set_scene()
        send(plot.gm)
        before = list(discord.calls)
        plot.plant()
        send(plot.gm)
        assert discord.calls == before
        plot.stir()
        plot.blind_roll(plot.mark("blindroll"), [3, 4])
        plot.gm.do("close-session")
        send(plot.gm)
    assert discord.channel[-1].startswith("📜")
    assert not [said for said in discord.channel if PREFIX in said.lower()]


def test_two_campaigns_that_differ_only_in_secrets_send_the_same(demo, settings, seed_ids):
    plot = PLOTS[demo.game](demo)
    plot.set_scene()
    worlds = []
    for world in (0, 1):
        with rolled_back(), StandIn() as discord:
            calling(discord, settings)
            connect(plot.gm)
            seed_ids("open")
            plot.wager(world)
            plot.gm.do("close-session")
            send(plot.gm)
        worlds.append((discord.calls, discord.channel))
    assert len(worlds[0][1]) > 3
    assert worlds[0] == worlds[1]
