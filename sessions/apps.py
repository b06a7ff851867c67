from django.apps import AppConfig

from sessions.registry import discover


class SessionsConfig(AppConfig):
    name = "sessions"
    # The default label clashes with django.contrib.sessions.
    label = "game_sessions"

    def ready(self) -> None:
        discover()
