from django.apps import AppConfig

from campaigns.games import GAMES, game_module


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def import_models(self) -> None:
        """Each game keeps the models of its tables in its own folder."""
        super().import_models()
        for game in GAMES:
            game_module(self.name, game, "models")
