"""Runs the steps on sheets, pieces, facts and undo paths, wherever they are stored."""

from collections import defaultdict

from campaigns.codec import Json, JsonObject
from sessions.frame.journal.documents import Path, Sides, join, split
from sessions.frame.upgrades import edits
from sessions.frame.upgrades.edits import Edit, Shape
from sessions.frame.upgrades.steps import STEPS, data_version

REVEAL = "revealed"
"""The kind of event whose facts quote those of others."""


class Upgrade:
    """For one campaign. It must meet each character and piece before the journal names them."""

    def __init__(self, game: str, *, since: int, until: int | None = None) -> None:
        self._characters = edits.characters(game)
        self._edits: defaultdict[Shape, list[Edit]] = defaultdict(list)
        for version in range(since + 1, (until or data_version()) + 1):
            for edit in STEPS[version].edits:
                self._edits[edit.shape].append(edit)
        self._shapes: dict[str, Shape] = {}

    def meet_character(self, public_id: str) -> None:
        self._shapes[public_id] = self._characters

    def meet_piece(self, public_id: str, kind: str) -> None:
        self._shapes[public_id] = edits.pieces(kind)

    def sheet(self, sheet: JsonObject) -> JsonObject:
        return self._object(self._characters, ("sheet",), sheet)

    def piece(self, kind: str, state: JsonObject) -> JsonObject:
        return self._object(edits.pieces(kind), (), state)

    def facts(self, kind: str, facts: JsonObject) -> JsonObject:
        if kind == REVEAL:
            facts = self._quotation(facts)
            if isinstance(along := facts.get("along"), list):
                facts["along"] = [self._quotation(_as_object(one)) for one in along]
        return self._object(edits.facts(kind), (), facts)

    def change(self, target: str, path: str, sides: Sides) -> tuple[str, Sides]:
        """The path and the sides of a change, such that undoing it fits the upgraded target."""
        if not (steps := self._edits_of(target)):
            return path, sides
        keys = split(path)
        for edit in steps:
            sides = {side: edit.new_value(keys, value) for side, value in sides.items()}
            keys = edit.new_path(keys)
        return join(keys), sides

    def used(self, addresses: list[str]) -> list[str]:
        """The values that an event depended on. An address without a path names an event."""
        return [self._address(address) for address in addresses]

    def _address(self, address: str) -> str:
        target, _, path = address.partition("/")
        return f"{target}/{self.change(target, path, {})[0]}" if path else address

    def _edits_of(self, target: str) -> list[Edit]:
        return self._edits[self._shapes[target]] if target in self._shapes else []

    def _quotation(self, quotation: JsonObject) -> JsonObject:
        quoted = self.facts(str(quotation["of"]), _as_object(quotation["data"]))
        return {**quotation, "data": quoted}

    def _object(self, shape: Shape, path: Path, value: JsonObject) -> JsonObject:
        for edit in self._edits[shape]:
            value = _as_object(edit.new_value(path, value))
        return value


def _as_object(value: Json) -> JsonObject:
    if not isinstance(value, dict):
        raise TypeError("not an object")
    return value
