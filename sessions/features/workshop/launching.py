"""An encounter comes on, in sight or lying in wait."""

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.refusals import Refusal
from characters.models import Character
from characters.models.character import IN_PLAY
from sessions.features.fights.game_rules import fight_of, fighters_of
from sessions.features.fights.joining import bring_into_fight, initiative_requests, open_fight
from sessions.features.fights.places import places
from sessions.features.workshop.encounters import Prepared, named_encounter
from sessions.features.workshop.entering import HIDDEN, announce, bring_on
from sessions.features.workshop.shelves import encounters
from sessions.frame.actions import shelves
from sessions.frame.actions.base import Action, named
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play


def _not_yet_fighting(play: Play, characters: list[Character]) -> list[Character]:
    fight, asked = fight_of(play), initiative_requests(play)
    return [
        character
        for character in play.standing(characters)
        if not (fight and character.public_id in fight.totals)
        and not any(request.awaits(character.public_id) for request in asked)
    ]


def _lying_in_wait(play: Play, prepared: Prepared) -> list[Character]:
    """The copies that it brought on in hiding, which bear its name as their first tag.

    All of them or none: a few who have slipped out of sight must not be given away by a new wave.
    """
    hidden = play.campaign.characters.filter(IN_PLAY, hidden=True).order_by("id")
    persons = [source.key for source, _count in prepared.groups if source.person]
    copies = hidden.filter(tags__0=prepared.page.title).exclude(public_id__in=persons)
    wanted = sum(count for source, count in prepared.groups if not source.person)
    lurkers = play.standing(play.rows.hold(copies))
    return lurkers[-wanted:] if 0 < wanted <= len(lurkers) else []


def _show(play: Play, prepared: Prepared, lurkers: list[Character]) -> list[Character]:
    persons = [source.person for source, _count in prepared.groups if source.person]
    cast = [*lurkers, *persons]
    if fight_of(play):
        open_fight(play, in_sight=True)
    announce(play, [character for character in cast if character.hidden], hidden=False)
    return cast


def _as_one_step(play: Play) -> None:
    for event in play.events:
        event.step = play.events[0].step


class StartEncounter(Action):
    name = "start-encounter"
    title = _("Bring on an encounter")
    verb = _("Bring on")
    gm_only = True
    menu = 10
    shelf = shelves.FIGHT
    body = "sessions/workshop/start_form.html"
    plays_ahead = True

    encounter = forms.ChoiceField(label=_("Encounter"))
    hidden = forms.BooleanField(
        label=HIDDEN,
        help_text=_(
            "They roll their initiative and lie in wait. Nothing is asked of the party yet."
        ),
        required=False,
    )
    peaceful = forms.BooleanField(label=_("No fight for now"), required=False)

    def prepare(self) -> None:
        self.to_table = self.carry("to_table")
        self.listed = encounters(self.board)
        self.offer("encounter", [(label.key, label.name) for label in self.listed])
        self.keep_choice("encounter", gettext("This encounter no longer exists."))

    def perform(self, play: Play) -> str | None:
        prepared = named_encounter(play, self.needed("encounter", str))
        hidden = bool(self.value("hidden"))
        if lurkers := [] if hidden else _lying_in_wait(play, prepared):
            cast = _show(play, prepared, lurkers)
        else:
            cast = bring_on(play, prepared.groups, hidden=hidden, tags=[prepared.page.title])
        if cast and not self.value("peaceful"):
            fighters = _not_yet_fighting(play, cast if hidden else [*play.present, *cast])
            if fighters:
                bring_into_fight(play, fighters, together=prepared.encounter.together)
        if not play.events:
            raise Refusal(gettext("This encounter has nobody left to bring on."))
        _as_one_step(play)
        return play.campaign.get_absolute_url() if self.to_table else None


class SpringAmbush(Action):
    name = "spring-ambush"
    title = _("Show the hidden fighters")
    verb = _("Show")
    intro = _("The party joins the fight, if it has not yet.")
    gm_only = True
    menu = 11
    shelf = shelves.FIGHT

    characters = forms.MultipleChoiceField(label=_("Who?"), widget=forms.CheckboxSelectMultiple)

    @classmethod
    def offered(cls, board: Board) -> bool:
        return any(one.hidden for place in places(board).values() for one in place.fighters)

    def prepare(self) -> None:
        hidden = [fighter for fighter in fighters_of(self.board) if fighter.hidden]
        if not hidden:
            raise Refusal(gettext("No fighter is hidden."))
        self.offer("characters", named(hidden))
        self.initial["characters"] = [fighter.public_id for fighter in hidden]

    def perform(self, play: Play) -> None:
        open_fight(play, in_sight=True)
        announce(play, play.among(self.several("characters", str)), hidden=False)
        if party := _not_yet_fighting(play, play.present):
            bring_into_fight(play, party)
        _as_one_step(play)
