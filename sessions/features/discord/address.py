"""A webhook's address. Only its parts are kept, so no pasted host is ever called."""

import re
from dataclasses import dataclass, field

ADDRESS = re.compile(
    r"https://(?:(?:ptb|canary)\.)?discord(?:app)?\.com/api(?:/v\d{1,2})?/webhooks"
    r"/(?P<number>\d{15,20})/(?P<token>[\w-]{20,200})/?"
    r"(?:\?(?:wait=true&?)?(?:thread_id=(?P<thread>\d{15,20}))?(?:&wait=true)?)?",
    re.ASCII,
)


@dataclass(frozen=True)
class Address:
    number: str
    token: str = field(repr=False)
    thread: str = ""


def read_address(text: str) -> Address | None:
    """None for anything but one of Discord's own HTTPS addresses."""
    found = ADDRESS.fullmatch(text.strip())
    return Address(found["number"], found["token"], found["thread"] or "") if found else None
