"""The real settings, on a throwaway data folder and with cheap password hashing."""

import atexit
import os
import shutil
import tempfile

os.environ["VEILLEE_DATA_DIR"] = tempfile.mkdtemp(prefix="veillee-tests-")
atexit.register(shutil.rmtree, os.environ["VEILLEE_DATA_DIR"], ignore_errors=True)

from config.settings import *  # noqa: E402, F403
from config.settings import DATA_DIR, DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
VEILLEE_ACTIONS_PER_5_SECONDS = 100_000
# Nowhere, until a test starts a stand-in of its own.
VEILLEE_DISCORD, VEILLEE_DISCORD_ORIGIN = True, ""
# Or else every test client would begin by listing every static file.
WHITENOISE_AUTOREFRESH = True

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, because threads cannot share a database in memory the way that they share a real one.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
