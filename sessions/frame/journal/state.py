"""What a piece holds. Each kind of piece is one subclass of `State`."""

from typing import ClassVar, NamedTuple, Self

import msgspec
from django_stubs_ext import StrOrPromise

from campaigns.models import new_id
from sessions.frame.journal.viewer import Viewer

STATES: dict[str, type["State"]] = {}


class Limit(NamedTuple):
    """Pieces that give equal limits are counted together."""

    most: int
    message: StrOrPromise
    """It names `%(limit)s`."""
    among: str = ""
    """What they share, such as their map."""


class State(msgspec.Struct, frozen=True, kw_only=True):
    """Undo works value by value, so keep what changes separately in dicts rather than tuples."""

    kind: ClassVar[str]
    busy: ClassVar[frozenset[str]] = frozenset()
    """Fields that change all the time. `topics.calm_pieces` follows all the others."""
    numerous: ClassVar[bool] = False
    """There may be thousands: one is loaded without the others, and a change touches `topics`."""

    id: str = msgspec.field(default_factory=new_id)
    closed: bool = False

    def __init_subclass__(cls) -> None:
        if "kind" in cls.__dict__:
            if cls.seen_by is State.seen_by:
                raise TypeError(f"{cls.__name__} must say who sees it: give it a `seen_by`.")
            STATES[cls.kind] = cls

    def seen_by(self, viewer: Viewer) -> Self | None:
        """What a player or the public gets of it: a copy without its secrets, or None.

        Every kind must write this. Panels, forms, searches and exports reach nothing else.
        """
        raise NotImplementedError

    @property
    def topics(self) -> tuple[str, ...]:
        """The groups that a numerous piece stands in, for fragments that follow only one."""
        return ()

    @property
    def limit(self) -> Limit | None:
        """How many like it may be in play, for `check_room`."""
        return None

    @property
    def open(self) -> bool:
        """Whether it is still in play."""
        return not self.closed
