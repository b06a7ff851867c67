from django.apps import AppConfig


class SessionsConfig(AppConfig):
    name = "sessions"
    # The default label clashes with django.contrib.sessions.
    label = "game_sessions"

    def ready(self) -> None:
        from sessions.games.catalogue import GAMES

        for game in GAMES:
            game.install()
