"""The `veillee` command, as a host meets it."""

import socket
import stat
import sys

import pytest

from config import __version__
from tests.factories import PASSWORD
from tests.servers import Server, free_port, submit


def the_one_line(done):
    assert done.returncode == 1
    [line] = done.stderr.splitlines()
    return line


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes.")
def test_a_first_start_makes_a_private_folder_and_a_site_without_debug(tmp_path):
    server = Server(tmp_path)
    server.data_dir.mkdir(mode=0o755)
    with server:
        assert server.client().get("/healthz").status_code == 200
        assert "DEBUG" not in server.client().get("/nowhere/").text
        assert f"{server.url}/" in server.output
    assert stat.S_IMODE(server.data_dir.stat().st_mode) == 0o700
    for name in ("secret-key", "veillee.sqlite3"):
        assert stat.S_IMODE((server.data_dir / name).stat().st_mode) == 0o600


def test_a_stopped_site_is_whole_in_its_one_database_file(site):
    with site:
        site.run('UserFactory(username="Alice")')
        assert site.stop() == 0
    assert "Traceback" not in site.output
    assert b"Alice" in (site.data_dir / "veillee.sqlite3").read_bytes()


def test_a_busy_port_gets_one_line_in_the_terminals_language(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        english = Server(tmp_path).command("--port", port)
        french = Server(tmp_path).command("--port", port, LANGUAGE="fr_FR.UTF-8")
    assert the_one_line(english) == f"Port {port} is already in use. Choose another with --port."
    assert the_one_line(french).startswith(f"Le port {port} est déjà pris.")


def test_an_unwritable_folder_gets_one_line(tmp_path):
    (tmp_path / "a file").touch()
    done = Server(tmp_path).command("--port", 0, "--data-dir", tmp_path / "a file" / "data")
    assert the_one_line(done).startswith(f"Cannot write in {tmp_path / 'a file' / 'data'}")


def test_a_second_server_on_the_same_sqlite_folder_is_refused(site):
    with site:
        assert "already running" in the_one_line(site.command("--port", 0))


@pytest.mark.parametrize(
    ("flags", "variables", "reason"),
    [
        (["--workers", "2"], {}, "Several workers need PostgreSQL"),
        (["--public-url", "example.org"], {}, "is not an address like https://"),
        (["--public-url", "https://example.org", "--lan"], {}, "Choose --lan or --public-url"),
        (["--public-url", "https://example.org"], {"VEILLEE_DEBUG": "1"}, "Unset VEILLEE_DEBUG"),
        ([], {"VEILLEE_THREADS": "many"}, "VEILLEE_THREADS must be a whole number"),
        ([], {"VEILLEE_SECRET_KEY": "secret"}, "at least 50"),
        ([], {"VEILLEE_TRUSTED_PROXIES": "nginx"}, "takes IP addresses"),
        ([], {"DATABASE_URL": "mysql://me:hunter2@localhost/site"}, "must look like postgres://"),
    ],
)
def test_a_wrong_setting_is_explained_at_start(tmp_path, flags, variables, reason):
    line = the_one_line(Server(tmp_path).command("--port", 0, *flags, **variables))
    assert reason in line
    assert "hunter2" not in line


def test_an_unreachable_database_gets_one_line_without_its_password(tmp_path):
    url = f"postgres://me:hunter2@127.0.0.1:{free_port()}/site"
    line = the_one_line(Server(tmp_path).command("--port", 0, DATABASE_URL=url))
    assert line.startswith("Cannot use the database")
    assert "hunter2" not in line


def test_it_gives_its_version_and_help_without_making_a_site(tmp_path):
    server = Server(tmp_path)
    assert server.command("--version").stdout == f"veillee {__version__}\n"
    assert "--lan" in server.command("--help").stdout
    assert not server.data_dir.exists()


@pytest.mark.parametrize("position", [0, 1, 6])
def test_manage_reaches_djangos_commands_wherever_the_folder_is_named(site, tmp_path, position):
    words = ["manage", "shell", "-v", "0", "-c", "print(Seat.objects.get())"]
    words[position:position] = ["--data-dir", site.data_dir]
    assert site.command(*words, VEILLEE_DATA_DIR=str(tmp_path / "other")).stdout == "Gaby\n"


def test_djangos_deployment_check_is_clean_with_a_public_address(tmp_path):
    check = ["manage", "check", "--deploy", "--fail-level", "WARNING"]
    done = Server(tmp_path).command("--public-url", "https://example.org/jdr", *check)
    assert done.returncode == 0, done.stderr


def test_lan_prints_a_code_and_answers_to_the_address_that_links_carry(site):
    site.arguments = ["--lan"]
    site.environment["VEILLEE_LINK_ORIGIN"] = f"http://table.test:{site.port}"
    with site:
        assert f"http://table.test:{site.port}/" in site.output
        assert "█" in site.output
        answers = [
            site.client().get("/healthz", headers={"Host": host}).status_code
            for host in ("table.test", "elsewhere.test")
        ]
    assert answers == [200, 400]


def test_the_hosts_link_is_printed_until_there_is_a_host(site):
    with site:
        [link] = site.links
        assert submit(site.client(), link, username="Hal", password=PASSWORD).is_redirect
    with site:
        assert site.links == []
