"""Who is alerted, when, and how often. Two processes share each database."""

import asyncio
import ssl
from contextlib import closing

import pytest

from fivedice.game import Undo
from fivedice.services.games import inviting, renaming, seating, starting
from fivedice.services.people import credentials, devices, keepsakes, privacy
from fivedice.store import copying, open_database, restoring
from fivedice.store.queries import subscriptions
from fivedice.store.queries.subscriptions import MOST_DEVICES, Subscription
from fivedice.table.commands import Throw
from fivedice.table.people import id_from_afar
from fivedice.table.setup import SeatWish
from fivedice.web.alerts import pushing
from fivedice.web.alerts.sending import Alerts
from fivedice.web.live.updates import Live
from tests.databases import everything_in
from tests.seats import BLUE, OPEN, RED, SHORT, move, play_out, red_and_blue, solo, turn
from tests.stores import on_shared_stores

pytestmark = [pytest.mark.anyio, on_shared_stores]


class Processes:
    def __init__(self, service, clock, tables, elsewhere):
        self._service, self._clock, self._database = service, clock, tables.store.database
        self.all = [
            Alerts(each, each.store.database, [service.host]) for each in (tables, elsewhere)
        ]

    async def subscribe(self, player, language="en"):
        """Without a cookie, it is a new device of theirs."""
        inbox = self._service.inbox((await self.all[0].keys()).for_browsers)
        keys = inbox.subscription["keys"]
        new = Subscription(inbox.endpoint, keys["p256dh"], keys["auth"], language, "example.org")
        device = player._replace(cookie_hash=player.cookie_hash or credentials.new_id())
        self._clock.wait(0.001)
        await self._database.writing(subscriptions.add)(device, new, self._clock())
        return inbox

    async def endpoints(self, player):
        kept = await self._database.reading(subscriptions.of_player)(player.id)
        return {each.endpoint for each in kept}

    async def wait(self, seconds=11):
        """All look at once, before that time and after it. What they send arrives."""
        for passing in (0, seconds):
            self._clock.wait(passing)
            async with asyncio.TaskGroup() as tasks:
                await asyncio.gather(*(alerts.look(tasks) for alerts in self.all))


@pytest.fixture
def processes(service, clock, tables, elsewhere, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(pushing, "_TLS", ssl.create_default_context(cafile=service.certificate))
    return Processes(service, clock, tables, elsewhere)


async def test_a_turn_brings_each_device_one_alert_whichever_processes_hear_of_it(
    processes, tables, elsewhere
):
    phone, laptop = await processes.subscribe(BLUE), await processes.subscribe(BLUE)
    table = await move(tables, await red_and_blue(tables), Throw())
    await processes.wait()
    assert phone.messages == []

    table = await turn(tables, table)
    await processes.wait()
    said = {"title": "Your turn", "path": f"/games/{table.id}", "lang": "en"}
    assert phone.messages == laptop.messages == [said | {"body": phone.messages[0]["body"]}]
    assert phone.messages[0]["body"].endswith(" · Red")
    assert table.id not in str(phone.headers)

    table = await move(elsewhere, table, Throw())
    await processes.wait()
    assert len(phone.messages) == 1

    await turn(tables, await turn(elsewhere, table))
    await processes.wait()
    assert len(phone.messages) == 2


async def test_a_turn_that_is_over_before_its_alert_is_due_brings_none(processes, tables):
    blue = await processes.subscribe(BLUE)
    table = await turn(tables, await red_and_blue(tables))
    await processes.wait(1)
    await turn(tables, table)
    await processes.wait()

    assert blue.messages == []


async def test_a_score_that_is_undone_and_written_again_brings_one_alert(processes, tables):
    blue = await processes.subscribe(BLUE)
    table = await turn(tables, await red_and_blue(tables))
    await processes.wait(1)
    table = await move(tables, table, Undo(), RED)
    await processes.wait()
    assert blue.messages == []

    table = await turn(tables, table)
    await processes.wait()
    assert len(blue.messages) == 1

    table = await move(tables, table, Undo(), RED)
    await processes.wait()
    await turn(tables, table)
    await processes.wait()
    assert len(blue.messages) == 1


async def test_games_on_one_device_bring_none(processes, tables):
    red = await processes.subscribe(RED)
    await turn(tables, await solo(tables))
    for other in (SeatWish("Green"), SeatWish(bot="easy")):
        await starting.new_game(tables, RED, SHORT, [SeatWish("Red"), other])
    await processes.wait()

    assert red.messages == []


async def test_a_player_and_their_guest_share_one_alert(processes, tables):
    red = await processes.subscribe(RED)
    table = await starting.new_game(tables, RED, SHORT, [SeatWish("Red"), SeatWish("Green"), OPEN])
    table = await seating.join(tables, BLUE, table.id, "Blue")
    counts = []
    for _turn in range(5):
        await processes.wait()
        counts.append(len(red.messages))
        table = await turn(tables, table)

    assert counts == [1, 1, 1, 2, 2]


@pytest.mark.parametrize("hides", [True, False], ids=["hides", "closes"])
async def test_a_player_who_is_looking_is_alerted_only_after_leaving_without_a_move(
    processes, tables, elsewhere, hides
):
    blue, live = await processes.subscribe(BLUE), Live(elsewhere, elsewhere.store.database)
    table = await red_and_blue(tables)
    async with live.watching(table.id, BLUE.id):
        await turn(tables, table)
        await processes.wait(20)
    await processes.wait(3)  # The page is reloaded.
    async with live.watching(table.id, BLUE.id) as watcher:
        await processes.wait(20)
        assert blue.messages == []
        if hides:
            await live.set_hidden(watcher, True)
            await processes.wait()
            assert blue.titles == ["Your turn"]
    await processes.wait()

    assert blue.titles == ["Your turn"]


async def test_looking_at_another_game_or_through_a_dead_process_is_not_looking(processes, tables):
    blue, live = await processes.subscribe(BLUE), Live(tables, tables.store.database)
    table, other = await red_and_blue(tables), await solo(tables, BLUE)
    async with live.watching(table.id, BLUE.id):
        await processes.wait(60)  # Nothing renews that visit.
        async with live.watching(other.id, BLUE.id):
            await turn(tables, table)
            await processes.wait()

    assert blue.titles == ["Your turn"]


async def test_an_invitation_is_told_once_and_in_the_receivers_language(processes, tables):
    table = await play_out(tables, await red_and_blue(tables))
    blue = await processes.subscribe(BLUE, "hr")
    rematch = await starting.rematch(tables, RED, table.id)
    await processes.wait()
    await renaming.rename_seat(tables, RED, rematch.id, 0, "Pink")
    await processes.wait()
    assert blue.titles == ["Red želi revanš"]
    assert blue.messages[0]["path"] == f"/games/{rematch.id}"

    await keepsakes.choose_language(tables, BLUE, "en")
    await turn(tables, await red_and_blue(tables))
    await processes.wait()
    assert blue.titles[1:] == ["Your turn"]


async def test_a_direct_invitation_names_its_clock_and_a_blocked_one_is_silent(processes, tables):
    await play_out(tables, await red_and_blue(tables, clock=86_400))
    blue = await processes.subscribe(BLUE)

    await inviting.invite_to_new_game(tables, RED, id_from_afar(BLUE.id))
    await processes.wait()
    await inviting.block(tables, BLUE, id_from_afar(RED.id))
    await inviting.invite_to_new_game(tables, RED, id_from_afar(BLUE.id))
    await processes.wait()

    (message,) = blue.messages
    assert message["body"].endswith(" · 1 day a turn")


async def test_an_alert_waits_at_the_service_no_longer_than_the_clock_runs(processes, tables):
    blue = await processes.subscribe(BLUE)
    await turn(tables, await red_and_blue(tables, clock=3600))
    await processes.wait(10)

    assert blue.headers["ttl"] == "3590"


async def test_a_new_process_sends_what_a_dead_one_never_noted_and_no_more(processes, tables):
    blue = await processes.subscribe(BLUE)
    tables.on_change = None
    await turn(tables, await red_and_blue(tables))

    for _start in range(2):
        await processes.all[1].catch_up()
        await processes.wait()
        assert blue.titles == ["Your turn"]


async def test_only_gone_subscriptions_are_dropped_and_no_redirect_is_followed(
    processes, tables, service, monkeypatch, caplog
):
    monkeypatch.setattr(pushing, "PATIENCE", 3)
    inboxes = {status: await processes.subscribe(BLUE) for status in (201, 307, 404, 410, 503, 504)}
    for status, inbox in inboxes.items():
        inbox.status = status
    target = service.inbox((await processes.all[0].keys()).for_browsers)
    monkeypatch.setattr(target, "receive", lambda *sent: target.messages.append(sent))
    inboxes[307].answer_headers["location"] = target.endpoint
    inboxes[410].answer_headers["content-length"] = str(2**40)  # It is not waited for.
    inboxes[504].hangs = True
    await turn(tables, await red_and_blue(tables))
    await processes.wait()

    assert all(len(inbox.messages) == 1 for inbox in inboxes.values())
    assert target.messages == []
    assert await processes.endpoints(BLUE) == {inboxes[s].endpoint for s in (201, 307, 503, 504)}
    assert f"{service.host} answered 503" in caplog.text
    assert f"{service.host} did not answer" in caplog.text
    assert inboxes[503].endpoint not in caplog.text


@pytest.mark.parametrize("fault", ["host", "certificate"])
async def test_nothing_goes_to_a_host_that_is_no_longer_listed_or_trusted(
    processes, tables, monkeypatch, fault
):
    blue = await processes.subscribe(BLUE)
    if fault == "host":
        processes.all = [Alerts(tables, tables.store.database, ["127.0.0.1:1"])]
    else:
        monkeypatch.setattr(pushing, "_TLS", ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
    await turn(tables, await red_and_blue(tables))
    await processes.wait()

    assert blue.messages == []


async def test_a_player_keeps_their_latest_devices(processes):
    inboxes = [await processes.subscribe(BLUE) for _device in range(MOST_DEVICES + 1)]

    assert await processes.endpoints(BLUE) == {inbox.endpoint for inbox in inboxes[1:]}


async def test_deleting_a_player_leaves_no_subscription_or_call(processes, tables):
    inboxes = [await processes.subscribe(BLUE) for _device in range(2)]
    await turn(tables, await red_and_blue(tables))
    await processes.wait(0)
    await privacy.delete(tables, BLUE)
    await processes.wait()

    assert [inbox.messages for inbox in inboxes] == [[], []]
    stored = await everything_in(tables.store.database)
    assert "'blue'" not in stored
    assert "https://" not in stored


async def test_a_device_that_becomes_another_player_loses_its_alerts(processes, tables):
    phone = BLUE._replace(cookie_hash="phone")
    await processes.subscribe(phone)
    laptop = await processes.subscribe(BLUE)
    code, _until = await devices.new_link_code(tables, tables.store.devices, RED)
    await devices.link(tables, tables.store.devices, phone, code)

    assert await processes.endpoints(BLUE) == {laptop.endpoint}
    assert await processes.endpoints(RED) == set()


async def test_keys_are_made_once_and_move_with_the_database(processes, tables, tmp_path):
    here, there = await asyncio.gather(*(alerts.keys() for alerts in processes.all))
    blue = await processes.subscribe(BLUE)
    copied, backup, restored = (tmp_path / name for name in ("copied", "backup", "restored"))
    with closing(open_database(f"sqlite:///{copied}")) as database:
        copying.copy(tables.store.database, database)
    copying.back_up(copied, backup)
    restoring.restore(backup, f"sqlite:///{restored}")

    with closing(open_database(f"sqlite:///{restored}")) as database:
        assert here == there == await database.read(subscriptions.keys)
        (kept,) = await database.reading(subscriptions.of_player)(BLUE.id)
        assert kept.endpoint == blue.endpoint
