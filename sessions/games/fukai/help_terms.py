"""The help given to a pending check, which its request's terms keep."""

from sessions.frame.journal.viewer import Viewer
from sessions.frame.requests.terms import Terms

HELP = "help "


def help_key(helped: str, helper: str) -> str:
    """Each help is a term of its own, so that one can be undone without the others."""
    return f"{HELP}{helped} {helper}"


def helps(terms: Terms, helped: str) -> dict[str, bool]:
    """Who has tried to help a character, and whether they succeeded."""
    prefix = help_key(helped, "")
    keys = (key for key in sorted(terms) if key.startswith(prefix))
    return {key.removeprefix(prefix): bool(terms[key]) for key in keys}


def helps_seen_by(viewer: Viewer, terms: Terms) -> Terms:
    """Help for a hidden character is left out. A helper hidden since still counts, unnamed."""
    pairs = {key: key.split()[1:] for key in sorted(terms) if key.startswith(HELP)}
    known = {c.public_id for c in viewer.known(who for pair in pairs.values() for who in pair)}
    seen = {name: value for name, value in terms.items() if name not in pairs}
    for key, (helped, helper) in pairs.items():
        if helped in known:
            seen[key if helper in known else help_key(helped, f"?{len(seen)}")] = terms[key]
    return seen
