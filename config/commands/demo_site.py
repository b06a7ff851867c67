"""The sample site of `veillee demo`: each game in each language, played through real actions."""

from datetime import timedelta

from django.apps import apps
from django.core.management import call_command
from django.db import connection
from django.utils import timezone, translation

from campaigns.lifecycle import found_campaign
from campaigns.models import Campaign, Seat, User
from sessions.features.dates.demo import propose_evenings
from sessions.features.fireside.demo import gather_round
from sessions.frame.games import INSTALLED, Demo

GM = "Alex"
PLAYERS = ("Camille", "Sacha", "Noa")
BETWEEN_EVENTS = timedelta(minutes=3)


def create_tables() -> None:
    """From the models: replaying every migration would take longer than playing the campaigns."""
    with connection.schema_editor() as editor:
        for model in apps.get_models():
            if model._meta.can_migrate(connection):
                editor.create_model(model)
    call_command("migrate", fake=True, interactive=False, verbosity=0)


def populate(*languages: str) -> list[Seat]:
    """The seats of the first game's campaign in the first language, the GM's first.

    The same accounts sit at every campaign. The first game's are founded last, since the newest
    head the list, and a sign-in link opens the newest in its reader's language.
    """
    host = User.objects.create_superuser(GM)
    players = [User.objects.create_user(name) for name in PLAYERS]
    tables = [
        _play(game.key, game.demo, host, players, language)
        for game in reversed(INSTALLED.values())
        for language in reversed(languages)
        if game.demo
    ]
    return tables[-1]


def _play(game: str, story: Demo, host: User, users: list[User], language: str) -> list[Seat]:
    with translation.override(language):
        gm = found_campaign(user=host, name=str(story.name), game=game, language=language)
        players = [gm.campaign.seats.create(user=user, name=user.username) for user in users]
        story.play(gm, players)
        gather_round(gm, players)
        propose_evenings(gm, players)
    _spread_over_weeks(gm.campaign)
    return [gm, *players]


def _spread_over_weeks(campaign: Campaign) -> None:
    """The story was played in a second. Date it as weekly evenings, the last of which ends now."""
    events = list(campaign.events.order_by("-id"))
    clock, session = timezone.now(), events[0].session_id
    for event in events:
        if event.session_id and session and event.session_id != session:
            clock -= timedelta(weeks=1)
        session = event.session_id or session
        event.created = clock = clock - BETWEEN_EVENTS
    campaign.events.bulk_update(events, ["created"])
    for evening in campaign.game_sessions.all():
        times = [event.created for event in events if event.session_id == evening.pk]
        evening.started, evening.active = times[-1], times[0]
        evening.save()
