"""What the log says of markets and loot."""

from enum import StrEnum

import msgspec
from django.utils.translation import gettext_lazy as _

from sessions.features.draws.entries import Rolled
from sessions.frame.journal.facts import Facts

ENTRIES = "sessions/fukai/towns/entries.html"


class MarketOpened(Facts, frozen=True, kw_only=True):
    kind = "fukai.market-opened"
    heading = _("Opening of a market")
    template = f"{ENTRIES}#opened"
    icon = "store"
    discloses = True

    name: str
    restocked: bool = False


class MarketClosed(Facts, frozen=True, kw_only=True):
    kind = "fukai.market-closed"
    heading = _("Closing of a market")
    template = f"{ENTRIES}#closed"
    icon = "store"

    name: str


class Deal(StrEnum):
    PURCHASE = "purchase"
    SALE = "sale"
    REPAIR = "repair"
    CARE = "care"


class Traded(Facts, frozen=True, kw_only=True):
    """`name` is the item's. No `who` means that it is the bag's."""

    kind = "fukai.traded"
    heading = _("Trade")
    template = f"{ENTRIES}#traded"
    icon = "coins"

    deal: Deal
    name: str = ""
    quantity: int = 1
    coins: int
    party_purse: bool


class NightSpent(Facts, frozen=True, kw_only=True):
    kind = "fukai.market-night"
    heading = _("Night at the inn")
    template = f"{ENTRIES}#night"
    icon = "bed"

    coins: int


class Find(msgspec.Struct, frozen=True):
    name: str
    quantity: int


class Looted(Facts, frozen=True, kw_only=True):
    kind = "fukai.loot"
    heading = _("Loot")
    template = f"{ENTRIES}#loot"
    icon = "package-open"

    finds: tuple[Find, ...]
    coins: int
    rolls: tuple[Rolled, ...] = ()


class CoinsSplit(Facts, frozen=True, kw_only=True):
    kind = "fukai.coins-split"
    heading = _("Sharing out")
    template = f"{ENTRIES}#split"
    icon = "coins"

    share: int
    left: int
