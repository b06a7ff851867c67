"""Coming on stage."""

from collections.abc import Collection, Iterable, Sequence
from itertools import islice

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns import limits
from campaigns.refusals import Refusal
from characters.models import Character
from characters.models.character import IN_PLAY, IN_SIGHT
from sessions.features.characters.npcs import numbered
from sessions.features.characters.roster import record_edit
from sessions.features.fights.joining import kind_of
from sessions.features.workshop.entries import CameOn
from sessions.features.workshop.shelves import Choices
from sessions.features.workshop.sources import Origin, Source, find_sources
from sessions.features.workshop.state import MOST_ALIKE
from sessions.frame.actions import shelves
from sessions.frame.actions.base import Action
from sessions.frame.journal.facts import Who
from sessions.frame.journal.play import Play
from sessions.passages.wikilinks import as_target

HIDDEN = _("Hidden from the players")


def bring_on(
    play: Play, groups: Iterable[tuple[Source, int]], *, hidden: bool, tags: Sequence[str] = ()
) -> list[Character]:
    """So many copies of each entry, and each person once. Returns them all, as they now stand."""
    # Numbering past someone hidden would tell the players of them.
    on_stage = play.campaign.characters.filter(IN_PLAY if hidden else IN_SIGHT)
    taken = {*on_stage.values_list("name", flat=True), *(one.name for one in play.party)}
    cast: list[Character] = []
    newcomers: list[Character] = []
    for source, count in groups:
        if (person := source.person) is None:
            come = [_copy(play, source, name, tags) for name in _names(source.name, count, taken)]
            cast += come
        else:
            come = [person] if person.backstage or (person.hidden and not hidden) else []
            cast.append(person)
            if come and person.name in taken:
                (person.name,) = _names(kind_of(person.name), 1, taken)
        newcomers += come
        taken.update(character.name for character in come)
    announce(play, newcomers, hidden=hidden)
    if not hidden:
        _renumber_hidden_namesakes(play, newcomers)
    return cast


def announce(play: Play, newcomers: Sequence[Character], *, hidden: bool) -> None:
    for character in newcomers:
        character.backstage, character.retired, character.hidden = "", False, hidden
        play.bring_forward(character)
    if newcomers:
        who = None if newcomers[1:] else Who.of(newcomers[0])
        play.record(CameOn(who=who, targets=tuple(map(Who.of, newcomers))))


def _names(name: str, count: int, taken: Collection[str]) -> list[str]:
    """One alone of its kind has no number."""
    if count == 1 and name not in {*taken, *map(kind_of, taken)}:
        return [name]
    return list(islice(numbered(name, 2 if name in taken else 1, taken), count))


def _copy(play: Play, source: Source, name: str, tags: Sequence[str]) -> Character:
    """Its notes say how it behaves, or lead to the page that does."""
    model = source.character
    notes = source.text if source.origin == Origin.STOCK else f"[[{as_target(source.name)}]]"
    return play.add_character(
        name=name,
        sheet=source.sheet,
        notes=(model.notes if model else "") or notes,
        portrait=model.portrait if model else "",
        tags=list(dict.fromkeys([*tags, *source.tags]))[: limits.PAGE_NAMES],
    )


def _renumber_hidden_namesakes(play: Play, newcomers: Sequence[Character]) -> None:
    names = {character.name for character in newcomers}
    hidden = play.campaign.characters.filter(IN_PLAY, hidden=True, name__in=names)
    namesakes = [character for character in play.rows.hold(hidden) if character.hidden]
    taken = names | play.names_taken() if namesakes else names
    for character in namesakes:
        (character.name,) = _names(kind_of(character.name), 1, taken)
        taken.add(character.name)
        record_edit(play, character)


class BringOn(Action):
    name = "bring-on"
    title = _("Bring on stage")
    verb = _("Bring on")
    gm_only = True
    menu = 51
    shelf = shelves.CHARACTERS

    source = forms.ChoiceField(label=_("Who?"))
    count = forms.IntegerField(
        label=_("How many?"),
        help_text=_("Several are numbered. Someone from the reserve comes alone."),
        initial=1,
        min_value=1,
        max_value=MOST_ALIKE,
        required=False,
    )
    hidden = forms.BooleanField(label=HIDDEN, required=False)

    def prepare(self) -> None:
        self.offered_sources = Choices(self.board, self.search, [self.given("source")])
        self.offer("source", self.offered_sources.groups)
        self.keep_choice("source", gettext("This character is not available."))

    def after_prepare(self) -> None:
        self.searchable = bool(self.search) or self.offered_sources.cut_short

    def perform(self, play: Play) -> None:
        (source,) = find_sources(play, [self.needed("source", str)]).values()
        if source.person and not source.person.backstage:
            message = gettext("%(name)s is on stage already.")
            raise Refusal(message % {"name": source.name})
        bring_on(play, [(source, self.value("count", int, 1))], hidden=bool(self.value("hidden")))
