"""What a piece holds. Each kind of piece is one subclass of `State`."""

from typing import ClassVar

import msgspec

from campaigns.models import new_id

STATES: dict[str, type["State"]] = {}


class State(msgspec.Struct, frozen=True, kw_only=True):
    """Undo works value by value, so keep what changes separately in dicts rather than tuples."""

    kind: ClassVar[str]

    id: str = msgspec.field(default_factory=new_id)
    closed: bool = False

    def __init_subclass__(cls) -> None:
        if "kind" in cls.__dict__:
            STATES[cls.kind] = cls

    @property
    def open(self) -> bool:
        """Whether it is still in play."""
        return not self.closed
