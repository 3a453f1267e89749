"""The terminal's score pad follows the evening."""


def test_players_leave_join_and_return_and_the_game_gets_a_date(fivedice):
    typed = [
        *("write ones 1", "write ones 2", "write twos 2", "leave blue", "undo", "leave 2"),
        *("write threes 3", "join Green", "join Blue", "date 24.12.2020", "record"),
    ]
    players = ("--player", "Red", "--player", "Blue")

    said = fivedice("play", "yatzee", "--pad", *players, typed="\n".join(typed)).stdout

    for words in ("Taken back: Blue leaves.", "3 turns to catch up.", "date: 2020-12-24"):
        assert words in " ".join(said.split())
    assert "Blue leaves\nwrite threes 3\nGreen joins\nBlue returns\n" in said
