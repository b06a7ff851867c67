"""The real server, whose own threads send. On PostgreSQL it has two workers."""

import re
import threading

from tests.servers import POSTGRESQL, serving, wait_for
from tests.sessions.features.discord.stand_in import NUMBER, TOKEN, StandIn, address

SLOW = "752831914402115456"
WORKERS = ("--workers", "2") if POSTGRESQL else ()
SEED = """
import sys
import config.asgi
seats = [SeatFactory(name=name, role="gm") for name in ("Gaby", "Oscar")]
result = [seat.campaign.get_absolute_url() for seat in seats], "httpx" in sys.modules
"""


def roll(client, campaign, label):
    fields = {"notation": "d6", "label": label}
    assert client.post(f"{campaign}do/dice/", data=fields).status_code == 303


def labels(discord, number):
    said = (one.content for one in list(discord.messages.values()) if one.webhook == number)
    return [re.search(r"roll\d+", content)[0] for content in said]


def test_rolls_leave_once_and_in_order_past_a_stuck_channel_and_a_crash(tmp_path):
    stuck, released = threading.Event(), threading.Event()

    def hold_the_slow_one(number):
        if number == SLOW and not released.is_set():
            stuck.set()
            released.wait()
            raise ConnectionError

    with StandIn() as discord, serving(tmp_path, *WORKERS, **discord.variables) as server:
        discord.webhooks.add(SLOW)
        discord.before_answering = hold_the_slow_one
        (ours, theirs), loads_httpx = server.run(SEED)
        assert not loads_httpx
        cookies = server.sign_in("Gaby", "Oscar")
        gaby, oscar = (server.client(cookies=one) for one in cookies)
        for client, campaign, number in ((gaby, ours, NUMBER), (oscar, theirs, SLOW)):
            client.headers["Connection"] = "close"  # So that each worker gets some.
            fields = {"address": address(number), "rolls": "on"}
            assert client.post(f"{campaign}settings/discord/", data=fields).status_code == 302

        played = [f"roll{number}" for number in range(12)]
        roll(oscar, theirs, played[0])
        wait_for(stuck.is_set, "the slow channel's call")
        roll(oscar, theirs, played[1])
        for label in played:
            roll(gaby, ours, label)
        page = f"{ours}settings/discord/"
        wait_for(lambda: "Last message" in gaby.get(page).text, "the other channel's rolls")
        assert (labels(discord, NUMBER), labels(discord, SLOW)) == (played, [])

        server.kill()
        assert TOKEN not in server.output
        released.set()
        server.start()
        wait_for(lambda: len(labels(discord, SLOW)) >= 2, "the rolls that waited")
        assert (labels(discord, NUMBER), labels(discord, SLOW)) == (played, played[:2])
