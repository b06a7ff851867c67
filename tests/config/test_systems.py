"""What Windows and macOS need, as far as any system can run it."""

import asyncio
import os
import platform
import selectors
import socket
import sqlite3
import struct
import sys
import threading
from contextlib import ExitStack, closing, suppress
from pathlib import PureWindowsPath
from types import SimpleNamespace

import httpx
import pytest
import uvicorn

from config import environment
from config.server import uvicorn_server
from config.storage import backups, disk
from tests.servers import PATIENCE, wait_for


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (r"C:\Users\Zoé\a #1?.sqlite3", "file:///C:/Users/Zo%C3%A9/a%20%231%3F.sqlite3"),
        (r"\\nas\games\100%.sqlite3", "file:////nas/games/100%25.sqlite3"),
    ],
)
def test_a_windows_path_becomes_a_uri_without_a_host(path, uri):
    assert backups.uri(PureWindowsPath(path)) == uri


@pytest.mark.skipif(sys.platform != "linux", reason="Linux reads //tmp/a as /tmp/a.")
def test_sqlite_opens_the_uri_of_a_share(tmp_path):
    with closing(sqlite3.connect(tmp_path / "copy")) as database:
        database.execute("CREATE TABLE evening (roll)")
    share = PureWindowsPath(f"/{tmp_path}/copy")
    assert share.drive.startswith("\\\\")
    with closing(sqlite3.connect(backups.uri(share), uri=True)) as database:
        assert database.execute("SELECT name FROM sqlite_master").fetchone() == ("evening",)


def test_commits_ask_for_a_flush_of_the_drive(tmp_path):
    with closing(sqlite3.connect(tmp_path / "site")) as database:
        database.executescript(environment.sqlite(tmp_path)["OPTIONS"]["init_command"])
        assert database.execute("PRAGMA fullfsync").fetchone() == (1,)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot open a folder.")
def test_on_macos_a_file_is_flushed_before_its_renaming_and_its_folder_after(tmp_path, monkeypatch):
    draft, target, flushed = tmp_path / "draft", tmp_path / "backup", []
    draft.write_text("an evening")

    def fcntl(descriptor, request):
        flushed.append((os.fstat(descriptor).st_ino, request, target.exists()))
        raise OSError("Not supported, as on a share")

    monkeypatch.setattr(disk, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC=51))
    disk.put_in_place(draft, target)
    assert flushed == [(target.stat().st_ino, 51, False), (tmp_path.stat().st_ino, 51, True)]


def test_pages_open_without_the_systems_zone_files(site):
    site.environment["PYTHONTZPATH"] = ""
    with site:
        visitor = site.client(cookies={"veillee_zone": "Europe/Paris"})
        assert visitor.get("/sign-in/").status_code == 200


class Listener(socket.socket):
    resets = 0

    def accept(self):
        if self.resets:
            self.resets -= 1
            raise ConnectionResetError("The specified network name is no longer available")
        return super().accept()


async def greet(scope, receive, send):
    await send({"type": "http.response.start", "status": 200, "headers": []})
    await send({"type": "http.response.body"})


@pytest.fixture
def as_on_windows(monkeypatch):
    """uvicorn with the loop and the protocol that Windows gets, and room for three connections."""
    monkeypatch.setattr(platform, "system", lambda: "Windows")
    monkeypatch.setattr(selectors, "DefaultSelector", selectors.SelectSelector)
    monkeypatch.setattr(uvicorn_server, "WINDOWS_CONNECTIONS", 3)
    config = uvicorn_server.configure(workers=1)
    assert config.get_loop_factory() is asyncio.SelectorEventLoop
    config.app, config.lifespan = greet, "off"
    running = uvicorn.Server(config)
    listener = Listener(fileno=uvicorn_server.listen("127.0.0.1", 0).detach())
    thread = threading.Thread(target=running.run, args=([listener],), daemon=True)
    thread.start()
    wait_for(lambda: running.started, "the server to start")
    yield listener
    running.should_exit = True
    thread.join(PATIENCE)


def answers(listener):
    with suppress(httpx.TransportError):
        port = listener.getsockname()[1]
        return httpx.get(f"http://127.0.0.1:{port}/", trust_env=False, verify=False).is_success
    return False


def test_on_windows_a_phone_that_drops_while_connecting_keeps_nobody_out(as_on_windows):
    as_on_windows.resets = 1
    with socket.create_connection(as_on_windows.getsockname()) as phone:
        phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    wait_for(lambda: not as_on_windows.resets, "the failed accept")
    assert wait_for(lambda: answers(as_on_windows), "an answer")


def test_on_windows_a_connection_too_many_is_refused_and_the_others_go_on(as_on_windows):
    with ExitStack() as held:
        *kept, extra = (
            held.enter_context(socket.create_connection(as_on_windows.getsockname(), PATIENCE))
            for _ in range(4)
        )
        with suppress(ConnectionResetError):
            assert extra.recv(1) == b""
        for phone in kept:
            phone.sendall(b"GET / HTTP/1.1\r\nHost: table.test\r\n\r\n")
            assert phone.recv(100).startswith(b"HTTP/1.1 200")
    assert wait_for(lambda: answers(as_on_windows), "room again")
