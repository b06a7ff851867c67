"""Stock: a minimal Django site on django-eventstream, set up as its README says.

It has `startproject`'s middleware, the README's database storage and its per-user channel
permissions. A roll is one `send_event`, so one commit; it applies no rule and draws no template.
Run as a module, it makes its database and prints each table's session keys.
"""

import json
import os
import sys

import django
from django.conf import settings

from tests.benchmarks.baselines.entry import DURABLE, entry

NAME = "tests.benchmarks.baselines.stock"

settings.configure(
    SECRET_KEY="for a throwaway site on loopback",
    ALLOWED_HOSTS=["127.0.0.1"],
    ROOT_URLCONF=NAME,
    INSTALLED_APPS=[
        "django.contrib.auth",
        "django.contrib.contenttypes",
        "django.contrib.sessions",
        "django.contrib.messages",
        "django_eventstream",
    ],
    MIDDLEWARE=[
        "django.middleware.security.SecurityMiddleware",
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.middleware.common.CommonMiddleware",
        "django.middleware.csrf.CsrfViewMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
        "django.contrib.messages.middleware.MessageMiddleware",
        "django.middleware.clickjacking.XFrameOptionsMiddleware",
    ],
    DATABASES={
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": os.environ["BASELINE_DATABASE"],
            "OPTIONS": {"transaction_mode": "IMMEDIATE", "timeout": 20, "init_command": DURABLE},
        }
    },
    EVENTSTREAM_STORAGE_CLASS="django_eventstream.storage.DjangoModelStorage",
    EVENTSTREAM_CHANNELMANAGER_CLASS=f"{NAME}.Members",
)
django.setup()

from django.contrib.auth.models import User  # noqa: E402
from django.core.asgi import get_asgi_application  # noqa: E402
from django.core.management import call_command  # noqa: E402
from django.db import transaction  # noqa: E402
from django.http import HttpResponse  # noqa: E402
from django.test import Client  # noqa: E402
from django.urls import include, path  # noqa: E402
from django_eventstream import send_event, urls  # noqa: E402
from django_eventstream.channelmanager import DefaultChannelManager  # noqa: E402


def sits_at(user, table):
    """Read from the account's name, which spares this site a query that ours must make."""
    return user is not None and user.get_username().startswith(f"{table}/")


class Members(DefaultChannelManager):
    def can_read_channel(self, user, channel):
        return sits_at(user, channel)


def roll(request, table):
    if not sits_at(request.user, table):
        return HttpResponse(status=404)
    send_event(table, "update", entry(request.POST["purpose"]))
    return HttpResponse(status=204)


urlpatterns = [
    path("roll/<table>/", roll),
    path("stream/<table>/", include(urls), {"format-channels": ["{table}"]}),
]
application = get_asgi_application()


def session_key(name):
    client = Client()
    client.force_login(User.objects.create(username=name))
    return client.session.session_key


if __name__ == "__main__":
    tables, seats = map(int, sys.argv[1:])
    call_command("migrate", verbosity=0)
    with transaction.atomic():
        keys = [[session_key(f"{t}/{s}") for s in range(seats)] for t in range(tables)]
    print(json.dumps(keys))
