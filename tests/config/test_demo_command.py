import re

from tests.servers import Server, free_port, submit


def test_the_demo_seats_everyone_at_fukai_gm_first_and_touches_no_real_site(tmp_path):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    real = f"postgres://veillee@127.0.0.1:{free_port()}/real"
    with Server(tmp_path, "demo", DATABASE_URL=real, TMPDIR=scratch, LANGUAGE="fr") as demo:
        assert any(scratch.iterdir())
        assert re.search(r"\(MJ\)\n +(\S+)", demo.output)[1] == demo.links[0]
        assert len(set(demo.links)) == 4
        for link in demo.links:
            guest = demo.client()
            table = submit(guest, link).headers["Location"]
            assert re.search(r'href="(/c/\w+/)', guest.get("/").text)[1] == table
            page = guest.get(table, headers={"Accept-Language": "en"}).text
            assert 'id="entry-' in page
            assert "looks/fukai" in page
            assert '<html lang="en"' in page
        assert demo.stop() == 0
    assert not any(scratch.iterdir())
    assert not demo.data_dir.exists()
