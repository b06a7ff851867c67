"""Django code run on a server's database, each time in a new process with the server's settings.

Importing the project takes over a second, so that process is forked from one that has done it.
"""

import json
import multiprocessing
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module

import django
from django.conf import settings
from django.db import connections

if "forkserver" in multiprocessing.get_all_start_methods():
    PROCESSES = multiprocessing.get_context("forkserver")
    PROCESSES.set_forkserver_preload(["tests.snippets.preloading"])
else:
    PROCESSES = multiprocessing.get_context("spawn")

PRELUDE = """
import json
from django.conf import settings
from django.urls import reverse
from campaigns.models import *
from tests.factories import *
result = None
"""


def run_snippet(code, environment):
    """What the code put in `result`, through JSON. Whatever it raises is raised here."""
    with ProcessPoolExecutor(1, PROCESSES) as process:
        return json.loads(process.submit(_execute, code, environment).result())


def _execute(code, environment):
    _take_settings_from(environment)
    names = {}
    try:
        exec(PRELUDE, names)
        exec(code, names)
    except Exception as error:
        # The project's own exceptions do not all survive pickling. The traceback does.
        raise AssertionError(repr(error)) from error
    finally:
        connections.close_all()
    return json.dumps(names["result"])


def _take_settings_from(environment):
    os.environ.clear()
    os.environ.update(environment, DJANGO_SETTINGS_MODULE="config.settings")
    if settings.configured:
        _read_settings_again()
    django.setup()
    settings.VEILLEE_ACTIONS_PER_5_SECONDS = 100_000


def _read_settings_again():
    del sys.modules["config.settings"]
    for name, value in vars(import_module("config.settings")).items():
        if name.isupper() and name != "TEMPLATES":  # An app has amended this one in place.
            setattr(settings, name, value)
    for connection in connections.all(initialized_only=True):
        del connections[connection.alias]
    connections.settings = connections.configure_settings(settings.DATABASES)
