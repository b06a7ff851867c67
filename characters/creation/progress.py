"""How far a draft has come, judged afresh against the campaign's tables each time."""

import hashlib
import json
from dataclasses import dataclass

from django.utils.datastructures import MultiValueDict

from campaigns.models import Campaign
from campaigns.tables import tables_of
from campaigns.values import needed
from characters.creation.steps import CREATIONS, Step
from characters.models import Draft

SUMMARY = "summary"


@dataclass(frozen=True)
class Newcomer:
    name: str
    notes: str
    sheet: object


class Progress:
    """`forms` holds the valid steps, then the first that is not; `pending` is that one's key."""

    def __init__(self, draft: Draft, campaign: Campaign) -> None:
        self.draft = draft
        self.creation = CREATIONS[campaign.game]
        self.tables = tables_of(campaign)
        self.keys = [*(step.key for step in self.creation.steps), SUMMARY]
        self.forms: dict[str, Step[object]] = {}
        self.answers: dict[str, object] = dict(draft.rolled)
        self.pending = SUMMARY
        for step in self.creation.steps:
            sent = draft.answers.get(step.key)
            data = None if sent is None else MultiValueDict(sent)
            form = step(data, game=campaign.game, tables=self.tables, earlier=dict(self.answers))
            self.forms[step.key] = form
            if not form.is_valid():
                self.pending = step.key
                break
            self.answers |= form.cleaned_data

    @property
    def complete(self) -> bool:
        return self.pending == SUMMARY

    @property
    def fingerprint(self) -> str:
        """Tells whether the draft is still the one that a summary showed."""
        answers = json.dumps(self.draft.answers, sort_keys=True)
        return hashlib.blake2b(answers.encode(), digest_size=8).hexdigest()

    def reaches(self, key: str) -> bool:
        return self.keys.index(key) <= self.keys.index(self.pending)

    def beside(self, key: str, offset: int) -> str | None:
        index = self.keys.index(key) + offset
        return self.keys[index] if 0 <= index < len(self.keys) else None

    def newcomer(self) -> Newcomer:
        """The character that a complete draft describes."""
        sheet = self.creation.sheet(self.answers, self.tables)
        name = needed(self.answers, "name", str)
        return Newcomer(name, self.creation.notes(self.answers), sheet)
