"""How many durable moves one server process makes on SQLite, and how soon the others see them.

There are 1,000 games of `yamb` between two people, played in rotation over 64 connections on
loopback. The yardstick is a FastAPI app whose one route makes one durable insert, on the same
uvicorn settings and the same disk; the two take turns, seven times each, and the round with the
median ratio counts. That is done first with no sockets, and then with both players of every game
connected.

For the delay, moves are sent on a fixed timetable at half the rate just reached with sockets,
and timed from when each was due until it arrives on the other player's socket. That lasts for
240,000 moves. It is enough for the server to come to a full garbage collection by itself, and no
game comes to its end.

Early and late are the first and the last 200 moves of two five-player games of `jamb-10`,
made one at a time and alternately.
"""

import asyncio
import gc
import statistics
import sys
import time
from collections import deque
from pathlib import Path

from server_rig import report, serving
from server_rig.load import Table, connections, flat_out, in_groups

TABLES = 1000
CONNECTIONS = 64
SECONDS = 2
DELAY_MOVES = 240_000
BARE = (sys.executable, str(Path(__file__).parent / "server_rig" / "bare.py"))


async def rates(tables, bare):
    """Moves a second, and the yardstick's inserts a second."""

    async def move():
        table = tables.popleft()
        await table.move()
        tables.append(table)

    async def insert():
        await bare.request("POST", "/notes", {"text": "roll"})

    rounds = [
        [await flat_out([step] * CONNECTIONS, SECONDS) for step in (move, insert)]
        for _round in range(7)
    ]
    return sorted(rounds, key=lambda pair: pair[0] / pair[1])[len(rounds) // 2]


async def delays(tables, rate, moves):
    async def move(table, due):
        await table.move(due)
        tables.append(table)

    began = time.perf_counter()
    async with asyncio.TaskGroup() as tasks:
        for number in range(moves):
            due = began + number / rate
            await asyncio.sleep(due - time.perf_counter())
            while not tables:
                await asyncio.sleep(0.01)
            tasks.create_task(move(tables.popleft(), due))
    await asyncio.sleep(1)
    heard = [1000 * delay for table in tables for delay in table.delays]
    assert len(heard) == moves, "A move never reached the other player."
    return statistics.median(heard), statistics.quantiles(heard, n=100)[-1]


async def early_and_late(http):
    early, late = [await Table(http, players=5).start(rules="jamb-10") for _game in range(2)]
    while sum(len(player["cells"]) for player in late.game["players"]) < 560:
        await late.move()
    times = {early: [], late: []}
    while not late.game["finished"]:
        for table in times:
            began = time.perf_counter()
            await table.move()
            times[table].append(1000 * (time.perf_counter() - began))
    return statistics.median(times[early][:200]), statistics.median(times[late][-200:])


async def measure(server, yardstick):
    async with (
        connections(server.port, CONNECTIONS) as http,
        connections(yardstick.port, CONNECTIONS) as bare,
    ):
        tables = deque(await in_groups(Table(http).start(rules="yamb") for _ in range(TABLES)))
        moves, inserts = await rates(tables, bare)
        await in_groups(table.connect() for table in tables)
        watched, inserts_again = await rates(tables, bare)
        gc.freeze()
        earlier = len(server.collections())
        usual, slow = await delays(tables, watched / 2, DELAY_MOVES)
        pauses = server.collections()[earlier:]
        early, late = await early_and_late(http)

    def against(rate, yardstick, least=None):
        measured = f"{rate:,.0f} against {yardstick:,.0f}: {rate / yardstick:.2f}×"
        return (measured, f"{least}×", rate >= least * yardstick) if least else (measured, "", None)

    report(
        [
            ("Moves a second at 1,000 tables, against the bare route", *against(moves, inserts)),
            ("The same, each move sent on to 2 sockets", *against(watched, inserts_again, 0.35)),
            (
                f"Move to the other socket at {watched / 2:,.0f} a second, median",
                f"{usual:.1f} ms",
                "",
                None,
            ),
            ("The same, 99th percentile", f"{slow:.1f} ms", "under 100 ms", slow < 100),
            (
                "Full garbage collections in that time",
                ", ".join(f"{pause:.2f} s" for pause in pauses),
                "at least one",
                bool(pauses),
            ),
            (
                "A late move in five-player `jamb-10`, against an early one",
                f"{late:.2f} ms against {early:.2f} ms: {late / early:.2f}×",
                "under 2×",
                late < 2 * early,
            ),
        ]
    )


if __name__ == "__main__":
    with serving() as fivedice, serving(BARE) as bare_route:
        asyncio.run(measure(fivedice, bare_route))
