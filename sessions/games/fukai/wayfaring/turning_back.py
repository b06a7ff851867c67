"""Going back by the road that the party came by."""

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.refusals import Refusal
from rules import fukai
from sessions.frame.journal.play import Play
from sessions.games.fukai.travel.departure import change_goal
from sessions.games.fukai.travel.trip_action import TripAction
from sessions.games.fukai.travel.wording import km
from sessions.games.fukai.wayfaring.trail import START


class TurnBack(TripAction):
    name = "turn-back"
    title = _("Turn back")
    verb = title
    intro = _("The party goes back over its own steps. To go anywhere else, plan it on the map.")

    to = forms.ChoiceField(label=_("As far as"), widget=forms.RadioSelect)

    def prepare(self) -> None:
        super().prepare()
        way, position = self.trip.way, self.trip.journey.position
        if way is None or not 0 < position <= way.length:
            raise Refusal(gettext("The party has not come here by a road of the map."))
        if self.carry("position") not in ("", str(position)):
            raise Refusal(gettext("The day has moved on since then."))
        back = fukai.way_back(way, position)
        places = [(track.leg.name, end) for track, _, end in back.spans() if track.leg.name]
        if not places:
            raise Refusal(gettext("The party has already turned back. Plan its way on the map."))
        self.ways = {str(rank): back.between(START, end) for rank, (_, end) in enumerate(places, 1)}
        labels = (f"{name} · {km(end)}" for name, end in places)
        self.offer("to", zip(self.ways, labels, strict=True))
        self.initial.update(to="1", position=str(position))

    def act(self, play: Play) -> None:
        change_goal(play, self.ways[self.needed("to", str)])
