"""The talents and items that a roller may claim, and the one item in use."""

import zlib
from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import cached_property
from typing import Self

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.codec import Json
from characters.sheets import signed
from rules import fukai
from sessions.frame.actions.rolling import Roll
from sessions.games.fukai.landscape_modifier import NONE
from sessions.games.fukai.typed import sheet_of

TALENT, ITEM = "talent:", "item:"


def offered(sheet: fukai.Sheet) -> list[tuple[str, str]]:
    """Whatever gives a bonus: a talent or an item may serve beyond the checks that it fits."""
    talents = ((TALENT + key, talent) for key, talent in sheet.talents.items())
    items = ((ITEM + key, item) for key, item in fukai.in_service(sheet.items).items())
    rows: list[tuple[str, fukai.Talent | fukai.Item]] = [*talents, *items]
    return sorted(
        ((tick, f"{row.name} {signed(row.bonus)}") for tick, row in rows if row.bonus),
        key=lambda choice: (choice[0].startswith(ITEM), choice[1], choice[0]),
    )


def worn_name(item: fukai.Item) -> str:
    """With its resistance once it has lost some, which tells it from its spares."""
    if item.resistance == item.max_resistance:
        return item.name
    return f"{item.name} {item.resistance}/{item.max_resistance}"


def ticks_of(attempt: fukai.Attempt) -> set[str]:
    return {TALENT + key for key in attempt.talents} | {ITEM + key for key in attempt.items}


def _keys(ticks: Iterable[str], prefix: str, held: Collection[str]) -> tuple[str, ...]:
    keys = (tick.removeprefix(prefix) for tick in ticks if tick.startswith(prefix))
    return tuple(sorted(key for key in keys if key in held))


def claim(sheet: fukai.Sheet, attempt: fukai.Attempt, ticks: Collection[str]) -> fukai.Attempt:
    """The attempt with these ticks. An unticked item is no longer the one in use."""
    items, in_use = _keys(ticks, ITEM, sheet.items), attempt.item_in_use
    unticked = in_use in attempt.items and in_use not in items and sheet.items[in_use].bonus
    if in_use is None or unticked:
        in_use = next(iter(items), None)
    talents = _keys(ticks, TALENT, sheet.talents)
    return replace(attempt, talents=talents, items=items, item_in_use=in_use)


class ClaimingRoll(Roll):
    bonuses = forms.MultipleChoiceField(
        label=_("Talents and items"), required=False, widget=forms.CheckboxSelectMultiple
    )
    fitted = forms.CharField(required=False, widget=forms.HiddenInput)
    item_in_use = forms.ChoiceField(
        label=_("Item in use"), help_text=_("A fumble costs it 1 resistance."), required=False
    )

    @property
    def sheet(self) -> fukai.Sheet:
        return sheet_of(self.character)

    def declared(self) -> fukai.Attempt | None:
        raise NotImplementedError

    def offer_claims(self) -> None:
        self._offer_bonuses()
        self._offer_items()

    @cached_property
    def base(self) -> fukai.Attempt | None:
        return self.declared()

    def _offer_bonuses(self) -> None:
        """Tick what fits. `fitted` says for which check the ticks that come back were drawn."""
        choices = offered(self.sheet)
        allowed = {tick for tick, _label in choices}
        fitting = ticks_of(self.base) & allowed if self.base else set()
        check = (self.base and self.base.check) or ""
        fitted = "|".join([self.character.public_id, check, *sorted(fitting)])
        self.initial.update(bonuses=sorted(fitting), fitted=fitted)
        if isinstance(self.data, QueryDict) and self.is_bound:
            sent, drawn = set(self.data.getlist("bonuses")), self.given("fitted")
            if drawn != fitted:
                # Without JavaScript, a new check and its ticks come in one sending.
                added = set() if self.given("preview") else sent - set(drawn.split("|"))
                sent = fitting | added
            self.data = data = self.data.copy()
            data.setlist("bonuses", sorted(sent & allowed))
            data["fitted"] = fitted
        # A new id makes the browser forget what was ticked by hand for another check.
        mark = zlib.crc32(fitted.encode())
        self.fields["bonuses"].widget.attrs["id"] = f"{self.place}-{self.name}-bonuses-{mark}"
        self.offer_or_drop("bonuses", choices)

    def supposing(self, **values: str) -> Self:
        """Another check has its own ticks, and keeps those that were added by hand."""
        twin = super().supposing(**values)
        if twin.base and twin.base != self.base and "bonuses" in self.fields:
            added = set(self.several("bonuses", str)) - set(self.initial["bonuses"])
            allowed = {tick for tick, _label in offered(self.sheet)}
            ticks: list[Json] = [*((ticks_of(twin.base) & allowed) | added)]
            twin.supposed = {**twin.supposed, "bonuses": ticks}
        return twin

    def _claimed(self, base: fukai.Attempt) -> fukai.Attempt:
        return claim(self.sheet, base, self.several("bonuses", str))

    def _offer_items(self) -> None:
        items, nothing = self.sheet.items, gettext("No item")
        usual = self._claimed(self.base).item_in_use if self.base else None
        others = sorted((worn_name(item), key) for key, item in items.items() if key != usual)
        choices = [
            ("", worn_name(items[usual]) if usual else nothing),
            *([(NONE, nothing)] if usual else []),
            *((key, name) for name, key in others),
        ]
        # What was picked by hand stays a valid choice when it becomes the usual one.
        if (picked := self.given("item_in_use")) and picked == (usual or NONE):
            choices[0] = picked, choices[0][1]
        self.offer_or_drop("item_in_use", choices if items else [])

    def equipped(self, base: fukai.Attempt) -> fukai.Attempt:
        attempt, picked = self._claimed(base), self.value("item_in_use", str)
        if picked == NONE or picked in self.sheet.items:
            attempt = replace(attempt, item_in_use=None if picked == NONE else picked)
        return attempt
