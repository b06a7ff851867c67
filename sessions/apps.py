from django.apps import AppConfig


class SessionsConfig(AppConfig):
    name = "sessions"
    # The default label clashes with django.contrib.sessions.
    label = "game_sessions"
