"""The manual's recipe for a tunnel, with the headers that one sends in place of a real one."""

from tests.factories import PASSWORD

NAME = "quiet-salt-road.tunnel.test"
THROUGH = {"Host": NAME, "Origin": f"https://{NAME}", "X-Forwarded-Proto": "https"}


def test_one_flag_is_all_that_a_tunnel_needs(site):
    site.arguments = ["--public-url", f"https://{NAME}"]
    site.run("User.objects.update(is_superuser=True)")
    with site:
        assert f"Veillée is at https://{NAME}/" in site.output
        cookies = site.cookies("Gaby")
        page = site.client(cookies=cookies).get("/host/site/", headers=THROUGH)
        assert f'value="https://{NAME}/"' in page.text

        def sign_in(headers):
            visitor = site.client(cookies={k: v for k, v in cookies.items() if "csrf" in k})
            form = {"username": "Gaby", "password": PASSWORD}
            return visitor.post("/sign-in/", data=form, headers=headers)

        through = sign_in(THROUGH)
        assert through.headers["Location"] == "/"
        assert {cookie.secure for cookie in through.cookies.jar} == {True}
        assert sign_in({"Origin": site.url}).is_redirect  # The host's own bookmark.
        assert sign_in(THROUGH | {"Origin": "https://other.tunnel.test"}).status_code == 403
        assert sign_in({"Origin": f"http://127.0.0.1:{site.port + 1}"}).status_code == 403
