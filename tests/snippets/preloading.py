"""What is already done when a snippet starts."""

import gc
import os
from importlib import import_module
from tempfile import TemporaryDirectory

import django

with TemporaryDirectory(prefix="veillee-snippets-") as folder:
    os.environ.update(DJANGO_SETTINGS_MODULE="config.settings", VEILLEE_DATA_DIR=folder)
    django.setup()
    import_module("config.urls")
    import_module("django.test")
    import_module("tests.factories").UserFactory.build()  # This hashes everyone's password.
gc.freeze()
