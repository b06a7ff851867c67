"""Styles and scripts, compressed and named by their content so that browsers keep them."""

import hashlib
from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

# Large files of our libraries that no page of ours loads. They are still served, as they are.
UNUSED = [
    "htmax-*",
    "htmx-4*",
    "htmx-2.js",
    "ext",
    "select2",
    "xregexp.js",
    "jquery.js",
    "leaflet-src*",
]


class AssetStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True

    @cached_property
    def url(self) -> Callable[..., str]:
        """A page names fifty files, whose addresses last as long as the process."""
        return cache(super().url)

    def stored_name(self, name: str) -> str:
        """A file that was not collected keeps its plain name."""
        return str(self.hashed_files.get(self.hash_key(name), name))


def collect() -> None:
    """Bring the data folder's copy up to date, if any file has changed since the last start."""
    stamp = Path(settings.STATIC_ROOT) / ".stamp"
    current = _fingerprint()
    if not stamp.exists() or stamp.read_text() != current:
        call_command("collectstatic", interactive=False, clear=True, ignore=UNUSED, verbosity=0)
        stamp.write_text(current)


def _fingerprint() -> str:
    digest = hashlib.sha256(settings.STATIC_URL.encode())
    for finder in finders.get_finders():
        for name, storage in sorted(finder.list(UNUSED), key=lambda found: found[0]):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    return digest.hexdigest()
