"""A server's resident memory with 1,000 open sockets, under full load.

The coach for `yatzee` is compiled and loaded first, as it would be on any server in use. Then
500 tables of two connected players play short games (seven turns of one roll) for eight minutes.
A table that finishes closes its sockets and starts a new game, so games and sockets both come
and go. Memory is read every second. Flat means that the last quarter's peak is within 5% of
the second quarter's; the first quarter fills the caches.
"""

import asyncio
import secrets
from collections import deque

from server_rig import report, serving
from server_rig.load import Table, connections, flat_out, in_groups

TABLES = 500
SECONDS = 480
SHORT = {"rules": "stud", "set": {"rows": ["yatzee"]}}


async def measure(server):
    async with connections(server.port, 32) as http:
        cookie = secrets.token_urlsafe(32)
        game = await http.request("POST", "/api/games", {"rules": "yatzee"}, cookie)
        while not game["coach"]["ready"]:
            await asyncio.sleep(0.2)
            game = await http.request("GET", f"/api/games/{game['id']}", cookie=cookie)
        idle = server.megabytes()

        tables = deque(await in_groups(Table(http).start(**SHORT) for _ in range(TABLES)))
        await in_groups(table.connect() for table in tables)
        finished = 0

        async def play():
            nonlocal finished
            table = tables.popleft()
            await table.move()
            if table.game["finished"]:
                finished += 1
                table.disconnect()
                await (await table.start(**SHORT)).connect()
            tables.append(table)

        playing = asyncio.create_task(flat_out([play] * 32, SECONDS))
        readings = []
        while not playing.done():
            readings.append(await asyncio.to_thread(server.megabytes))
            await asyncio.sleep(1)
        moves = await playing * SECONDS

    quarter = len(readings) // 4
    second, last = max(readings[quarter : 2 * quarter]), max(readings[-quarter:])
    report(
        [
            ("Memory with the coach loaded and no sockets", f"{idle:.0f} MB", "", None),
            (
                "Peak with 1,000 sockets",
                f"{max(readings):.0f} MB",
                "under 500 MB",
                max(readings) < 500,
            ),
            (
                f"Second quarter to last, of {moves:,.0f} moves and {finished:,} whole games",
                f"{second:.0f} MB to {last:.0f} MB",
                "flat",
                last < 1.05 * second,
            ),
        ]
    )


if __name__ == "__main__":
    with serving() as fivedice:
        asyncio.run(measure(fivedice))
