"""Non-player characters that a list needs although they are not among the newest."""

from sessions.features.cast import newest_where, widen_cast

__all__ = ["newest_where", "widen_cast"]
