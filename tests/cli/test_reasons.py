"""`fivedice hint` says why."""


def test_a_hint_says_why_beside_its_table_and_not_in_json(fivedice, tmp_path):
    (record := tmp_path / "game.txt").write_text("rules: stud\n12666")

    hinted = fivedice("hint", str(record))

    assert "” beats “" in hinted.stderr
    assert "beats" not in hinted.stdout + fivedice("hint", str(record), "--json").stderr
