"""The site's clock, which a test can move on."""

from datetime import datetime, timedelta


class _StandsForDatetime(type):
    def __instancecheck__(cls, value):
        return isinstance(value, datetime)


class Clock:
    def __init__(self, monkeypatch):
        """Models hold `timezone.now` itself as their default, so what it reads is replaced."""
        self.ahead = timedelta()
        now = staticmethod(lambda tz=None: datetime.now(tz) + self.ahead)
        stand_in = _StandsForDatetime("datetime", (datetime,), {"now": now})
        monkeypatch.setattr("django.utils.timezone.datetime", stand_in)

    def wait(self, days):
        self.ahead += timedelta(days)
