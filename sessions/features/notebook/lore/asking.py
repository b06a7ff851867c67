"""The GM asks for a check that a page names. It goes through the game's own form for requests."""

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.codec import encode
from campaigns.refusals import Refusal
from characters.models import Character
from sessions.features.notebook.editing import named_page
from sessions.features.notebook.lore.checks import asking_form, vocabulary_of
from sessions.features.notebook.lore.locks import Lock, Locks
from sessions.features.notebook.lore.unlocking import LockAsked, lock_asked, player_of, read_by
from sessions.frame.actions.base import Action, named
from sessions.frame.actions.performing import form_data
from sessions.frame.check_words import Words
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.frame.requests.asking import Ask
from sessions.frame.requests.state import Request
from sessions.frame.requests.terms import Terms


def awaited(board: Board, page: str, lock: Lock) -> list[Character]:
    """Those who have been asked for this lock's check, and have yet to roll."""
    requests = (
        r for r in board.all(Request) if (asked := lock_asked(r)) and asked.fits(page, lock)
    )
    return board.among(key for request in requests for key in request.asked if request.awaits(key))


class AskWritten(Action):
    """With `everyone`, it asks those whom the form would have ticked."""

    name = "ask-written"
    title = Ask.title
    verb = Ask.verb
    gm_only = True

    characters = forms.MultipleChoiceField(
        label=_("Who rolls?"), required=False, widget=forms.CheckboxSelectMultiple
    )
    secret = Ask.base_fields["secret"]
    visibility = Ask.base_fields["visibility"]

    about: Terms = {}

    def prepare(self) -> None:
        self.check = self.written_check()
        self.intro = self.check.label
        self.offer("characters", named(self.board.party))
        self.initial["characters"] = [character.public_id for character in self.candidates()]

    def written_check(self) -> Words:
        return vocabulary_of(self.board).read(self.carry("words"))

    def candidates(self) -> list[Character]:
        return self.board.standing(self.board.present)

    def perform(self, play: Play) -> None:
        everyone = bool(self.given("everyone"))
        chosen = self.initial["characters"] if everyone else self.several("characters", str)
        if not chosen:
            idle = gettext("All who can roll have been asked, or have nothing to learn here.")
            raise Refusal(idle if everyone else gettext("Choose who rolls."), field="characters")
        options = {name: self.given(name) for name in ("secret", "visibility")}
        sent = form_data(characters=chosen, **options, **self.check.fields)
        form = asking_form(play)(play, sent)
        if not form.is_valid():
            raise Refusal(form.error_text())
        form.about = self.about
        form.perform(play)


class AskLock(AskWritten):
    name = "ask-lock"

    def prepare(self) -> None:
        super().prepare()
        lock, page = self.lock, self.page
        asked = LockAsked(page=page.id, passages=tuple(lock.tiers), check=dict(lock.check.fields))
        self.about = encode(asked)
        self.fields["visibility"].help_text = gettext(
            "What a hidden roll finds waits until you reveal or apply it."
        )

    def written_check(self) -> Words:
        self.page = named_page(self.board, self.carry("page"))
        locks, passage = Locks(self.board, self.page), self.carry("passage")
        if passage not in locks.of:
            gone = gettext("This passage is no longer locked by a check.")
            raise Refusal(locks.faults.get(passage, gone))
        self.lock = locks.of[passage]
        return self.lock.check

    def candidates(self) -> list[Character]:
        waiting = awaited(self.board, self.page.id, self.lock)
        return [c for c in super().candidates() if c not in waiting and self._may_learn(c)]

    def _may_learn(self, character: Character) -> bool:
        row = self.board.rows.pages.get(self.page.id)
        known = read_by(row, player_of(self.board, character)) if row else set()
        return not known.issuperset(self.lock.tiers)
