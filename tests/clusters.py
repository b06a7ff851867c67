"""A real PostgreSQL, on a free port of loopback and a throwaway folder.

`python -m tests.clusters make test` runs a command with `DATABASE_URL` set to one.
Any test can run there; `.ci/run` runs those that `tests/on_postgresql.txt` lists.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.servers import free_port, require

# Without fsync, a commit still survives any crash but the whole machine's.
SETTINGS = "-c unix_socket_directories= -c max_connections=200 -c fsync=off"


def postgresql_programs():
    """The folder of `initdb`, which Debian keeps off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = shutil.which("initdb") or (debian[-1] if debian else None)
    return Path(require("PostgreSQL (initdb)", initdb)).resolve().parent


class Cluster:
    def __init__(self):
        self.programs = postgresql_programs()
        self.port = free_port()
        self.url = f"postgres://veillee@127.0.0.1:{self.port}/postgres"
        # PostgreSQL refuses to run as root.
        self.owner = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="veillee-postgresql-"))
        if self.owner:
            shutil.chown(self.folder, self.owner)
        self._run("initdb", "-U", "veillee", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")
        self.start()
        return self

    def __exit__(self, *error):
        if (self.folder / "data" / "postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 {SETTINGS}"
        self._run("pg_ctl", "start", "-w", "-l", "log", "-o", options)

    def crash(self):
        self._run("pg_ctl", "stop", "-w", "-m", "immediate")

    def _run(self, program, *arguments):
        words = [self.programs / program, "-D", "data", *arguments]
        subprocess.run(
            words, cwd=self.folder, user=self.owner, check=True, stdout=subprocess.DEVNULL
        )


if __name__ == "__main__":
    with Cluster() as cluster:
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {"DATABASE_URL": cluster.url}))
