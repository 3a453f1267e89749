"""One person at a server, who plays as the load generator's tables do."""

import asyncio
import secrets

_ASK_AGAIN = 0.02


class Visitor:
    def __init__(self, http):
        self.http, self.cookie = http, secrets.token_urlsafe(32)

    async def send(self, method, path, body=None):
        return await self.http.request(method, path, body, self.cookie)

    async def send_unread(self, method, path, body=None):
        """Unpacking a large answer would hold up whatever else this process is timing."""
        await self.http.exchange(method, path, body, self.cookie)

    async def start(self, rules, *others, **settings):
        body = {"rules": rules, "players": [{}, *others], **settings}
        return await self.send("POST", "/api/games", body)

    async def move(self, game, move):
        body = {"version": game["version"], "move": move}
        return await self.send("POST", f"/api/games/{game['id']}/moves", body)

    async def step(self, game):
        """Roll once, announce if that is forced, and write the most points."""
        if game["options"]:
            best = max(game["options"], key=lambda option: option["points"])
            return await self.move(game, {"type": "score", "cell": best["cell"]})
        if game["announceable"]:
            return await self.move(game, {"type": "announce", "row": game["announceable"][0]})
        return await self.move(game, {"type": "roll", "hold": []})

    async def play_out(self, game):
        while not game["finished"]:
            game = await self.step(game)
        return game

    async def look(self, game):
        return await self.send("GET", f"/api/games/{game['id']}")

    async def wait_for_coach(self, game):
        while not (await self.look(game))["coach"]["ready"]:
            await asyncio.sleep(_ASK_AGAIN)

    async def make_review_stale(self, game):
        """A review is kept for its goal, so each new total needs another."""
        game["goal"] = game.get("goal", 2000) + 1

    async def review(self, game):
        await self.send_unread(
            "GET",
            f"/games/{game['id']}/study?goal={game['goal']}"
            if "goal" in game
            else f"/api/games/{game['id']}/review",
        )
