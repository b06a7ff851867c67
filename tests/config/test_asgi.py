"""What a browser gets from the real server."""

import asyncio
import re
import socket
from contextlib import ExitStack
from unittest import mock

import pytest

from config import asgi
from tests.factories import PASSWORD
from tests.servers import PATIENCE, serving, submit

MEGABYTE = 1024 * 1024
DAY = 24 * 60 * 60


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("site"), VEILLEE_STALL_SECONDS=3600) as running:
        running.run('SeatFactory(name="Gaby", role="gm")')
        yield running


def begin_upload(server, path, size, headers=""):
    line = socket.create_connection(("127.0.0.1", server.port), PATIENCE)
    head = f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: {size}\r\n{headers}"
    line.sendall(f"{head}Expect: 100-continue\r\n\r\n".encode())
    return line


def first_status(line):
    return int(line.recv(1024).split()[1])


def test_a_dozen_paused_uploads_do_not_hold_up_the_table(server):
    with ExitStack() as phones:
        for _ in range(12):
            phone = phones.enter_context(begin_upload(server, "/sign-in/", MEGABYTE))
            assert first_status(phone) == 100
            phone.sendall(b"username=")
        assert server.client().get("/sign-in/").status_code == 200


def test_uploads_stay_off_the_threads_that_roll():
    headers = [(b"content-type", b"multipart/form-data; boundary=x")]
    scope = {"type": "http", "method": "POST", "path": "/c/x/do/identity/", "headers": headers}
    with mock.patch.object(asgi.uploads, "serve") as serve:
        asyncio.run(asgi.application(scope, None, None))
    serve.assert_awaited_once()


def test_only_an_archive_may_be_huge_and_only_from_someone_signed_in(server):
    cookies = "; ".join(map("=".join, server.cookies("Gaby").items()))

    def answer(path, megabytes, headers=f"Cookie: {cookies}\r\n"):
        with begin_upload(server, path, megabytes * MEGABYTE, headers) as line:
            return first_status(line)

    assert answer("/c/x/tables/import/", 80) == answer("/import/", 500) == 100
    assert answer("/c/x/tables/import/", 81) == answer("/import/", 501) == 413
    assert answer("/import/", 500, headers="") == 413


def test_a_file_that_is_far_too_large_gets_a_page_that_names_the_limit(server):
    french = {"Accept-Language": "fr"}
    page = server.client().post("/sign-in/", content=bytes(81 * MEGABYTE), headers=french)
    assert page.status_code == 413
    assert "80\xa0Mo" in page.text
    assert "stylesheet" in page.text


def test_pages_and_styles_are_compressed_and_styles_are_kept_for_good(server):
    client = server.client()
    page = client.get("/sign-in/")
    assert page.headers["Content-Encoding"] == "gzip"
    assets = re.findall(r'"(/static/[^"]+\.(?:css|js))"', page.text)
    assert len(assets) > 2
    for asset in assets:
        headers = client.get(asset).headers
        assert headers["Content-Encoding"] == "gzip"
        assert "immutable" in headers["Cache-Control"]


def test_the_security_policy_allows_nothing_inline_and_nothing_from_elsewhere(server):
    policy = server.client().get("/sign-in/").headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert not re.search(r"unsafe|\*|http", policy)


def test_a_sign_in_outlasts_the_summer_break_and_works_without_https(server):
    answer = submit(server.client(), "/sign-in/", username="Gaby", password=PASSWORD)
    [cookie] = [line for line in answer.headers.get_list("Set-Cookie") if "session=" in line]
    assert int(re.search(r"Max-Age=(\d+)", cookie)[1]) > 180 * DAY
    assert "Secure" not in cookie


def test_another_site_on_the_same_machine_does_not_sign_the_host_out(server, tmp_path):
    browser = server.client()
    submit(browser, "/sign-in/", username="Gaby", password=PASSWORD)
    with serving(tmp_path) as other:
        assert submit(browser, other.links[0], username="Hal", password=PASSWORD).is_redirect
        assert browser.get(f"{other.url}/account/").status_code == 200
    assert browser.get("/account/").status_code == 200


def test_an_unknown_address_tells_the_host_which_flag_is_missing(server):
    page = server.client().get("/", headers={"Host": "tunnel.test"})
    assert (page.status_code, "--public-url" in page.text) == (400, True)
