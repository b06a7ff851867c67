def test_a_sheet_shows(alice, asbel, kushana, ohmu):
    assert "d8" in alice.get("sheet", asbel.public_id).text
