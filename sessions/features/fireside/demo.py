"""What the demo's players said of their first evening, in words that fit any game."""

from django.utils.translation import gettext

from campaigns.models import Seat
from sessions.features.demo import do
from sessions.features.fireside.favourites import candidates
from sessions.frame.journal.viewer import the_public


def gather_round(gm: Seat, players: list[Seat]) -> None:
    session = gm.campaign.game_sessions.earliest("number")
    best, other, *_ = (one.id for one in candidates(the_public(gm.campaign), session, None))
    first, second, third = players
    do(
        first,
        "fill-card",
        session=session.public_id,
        favourite=best,
        voice=gettext("I told them that I had a plan. I did not say that it was a good one."),
        wish=gettext("A quiet scene, to talk about what happened."),
    )
    do(
        second,
        "fill-card",
        session=session.public_id,
        voice=gettext("My hands are still shaking. Nobody needs to know."),
        wish=gettext("I would love someone from my past to turn up."),
        wish_for_gm=True,
    )
    do(third, "comment", event=other, text=gettext("I am still thinking about this one."))
    answer = gettext("So am I. There will be consequences.")
    do(gm, "comment", event=other, text=answer, at_once=True)
    for seat, feeling in ((first, "flame"), (second, "flame"), (third, "laugh")):
        do(seat, "react", event=other, feeling=feeling)
