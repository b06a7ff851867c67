"""What the channel should hold."""

from dataclasses import dataclass
from enum import StrEnum
from hashlib import blake2b


class Subject(StrEnum):
    ENTRY = "entry"
    PAGES = "pages"
    RECAP = "recap"
    DATE = "date"
    TRIAL = "trial"


@dataclass(frozen=True)
class Message:
    content: str
    """In Discord's markup."""
    picture: str = ""
    quiet: bool = False
    """It makes no phone ring."""
    page: str = ""
    page_digest: str = ""

    @property
    def digest(self) -> str:
        return blake2b(f"{self.picture} {self.content}".encode(), digest_size=16).hexdigest()


@dataclass(frozen=True)
class Wanted:
    """How one message should now read. None means that it should not be there."""

    subject: Subject
    key: str
    message: Message | None
    news: bool = False
    """It is sent if it is not there yet. Otherwise it is only corrected."""
