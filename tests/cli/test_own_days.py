from datetime import datetime, timedelta, timezone

import pytest


@pytest.mark.parametrize("hours", [14, -11])
def test_the_daily_game_is_that_of_the_computers_date(fivedice, hours):
    shown = fivedice("play", "yatzy", "--daily", TZ=f"XXX{-hours:+}").stdout

    assert f"daily game for {datetime.now(timezone(timedelta(hours=hours))).date()}" in shown
