"""Sets up games, and plays them on the page as a person would."""

import random
import re
import sqlite3
from collections.abc import Callable
from contextlib import closing
from itertools import count, islice

from playwright.sync_api import Locator, Page, expect

from fivedice.game import Game, fairness, write_record
from fivedice.rules import preset
from tests.browser.devices import PATIENCE_MS
from tests.servers import Server, quick_move, wait_for
from tests.support import played, random_step

ME = {"name": "Red"}
FRIEND = {"open": True}
DOUBLE_TAP_MS = 450

_AIM = """selector => {
  const element = document.querySelector(selector);
  element.scrollIntoView({block: "nearest", inline: "nearest"});
  const {x, y, width, height} = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2, element.ariaLabel];
}"""
_AWAIT = """async ([selector, patience]) => {
  for (const start = Date.now(); !document.querySelector(selector); ) {
    if (Date.now() - start > patience) throw new Error(`Gave up waiting for ${selector}`);
    await new Promise(resume => setTimeout(resume, 10));
  }
}"""


def marked_as(look: str) -> re.Pattern[str]:
    return re.compile(rf"\b{look}\b")


class Table:
    """One browser's view of one game."""

    def __init__(self, page: Page, game_id: str) -> None:
        self.page = page
        self.id = game_id
        self.roll_button = page.locator("#roll")
        self.undo_button = page.locator(".undo:visible")
        self.dice = page.locator("dice-tray button")
        self.tabs = page.locator("player-list button")
        self.open_cells = page.locator("[data-cell].open")
        self.written_cells = page.locator("[data-cell].written:not(.pending)")
        self.prompt = page.locator("#prompt")
        self.note = page.locator("#note")
        self.speech = page.locator("#speech")
        self.result = page.locator("#result")

    @classmethod
    def create(cls, page: Page, rules: str, *players: dict, **options: object) -> "Table":
        """A new game, not yet opened."""
        body = {"rules": rules, "players": players or [{}], **options}
        return cls(page, _post(page, "/api/games", body)["id"])

    @classmethod
    def new(cls, page: Page, rules: str, *players: dict, **options: object) -> "Table":
        return cls.create(page, rules, *players, **options).open()

    @classmethod
    def at(cls, page: Page, record: str | Game) -> "Table":
        """The position where `record` stops, reached as "try this position again" does."""
        game = played(record) if isinstance(record, str) else record
        position, rng = len(game.history), random.Random(0)
        while not game.finished:
            game = random_step(game, rng)
        imported = _post(page, "/api/records", write_record(game))
        practice = _post(page, f"/api/games/{imported['id']}/practice", {"position": position})
        return cls(page, practice["id"]).open()

    def open(self) -> "Table":
        self.page.goto(f"/games/{self.id}")
        expect(self.page.locator("main")).to_be_visible()
        wait_for(lambda: not self.game["wants_salt"], what="the page's salt")
        return self

    @property
    def game(self) -> dict:
        """What the server holds."""
        return self.page.request.get(f"/api/games/{self.id}").json()

    @property
    def faces(self) -> list[int]:
        shown = self.dice.evaluate_all("all => all.map(die => die.firstChild.dataset.face)")
        return [int(face) for face in shown if face]

    @property
    def marks(self) -> list[int]:
        pressed = self.dice.evaluate_all("all => all.map(die => die.ariaPressed === 'true')")
        return [position for position, marked in enumerate(pressed) if marked]

    def cell(self, name: str) -> Locator:
        return self.page.locator(f"[data-cell='{name}']")

    def sum(self, name: str, column: str = "free") -> Locator:
        return self.page.locator(f"[data-sum={name}][data-column={column}]")

    def press(self, control: Locator) -> None:
        """Click, and wait until the move has been made and drawn."""
        with self.page.expect_response("**/moves") as answer:
            control.click()
        assert answer.value.ok, answer.value.text()
        self.settle()

    def settle(self) -> None:
        expect(self.page.locator(".shaking, .pending")).to_have_count(0)

    def roll(self) -> None:
        self.press(self.roll_button)

    def write(self, cell: str) -> None:
        self.press(self.cell(cell))

    def undo(self) -> None:
        self.press(self.undo_button)
        expect(self.speech.locator("p").last).to_contain_text("takes a move back")

    def play_turn(self) -> None:
        """Roll once and write in the first open cell, announcing it if it must be."""
        self._click_quickly("#roll", then=".open")
        cell = "[data-cell].open"
        if "announce," in self._click_quickly(
            cell, then="[data-column=announce].bound, main:not(:has(.open))"
        ):
            self._click_quickly("dice-tray button", then="dice-tray [aria-pressed=true]")
            self._click_quickly(cell, then="main:not(:has(.open))")

    def _click_quickly(self, selector: str, then: str) -> str:
        """A real click without Playwright's checks, which cost most of a whole game's time."""
        x, y, label = self.page.evaluate(_AIM, selector)
        self.page.mouse.click(x, y)
        self.page.evaluate(_AWAIT, [f":is({then}):not(:has(.pending), .pending)", PATIENCE_MS])
        return label or ""

    def open_at_last_turn(self) -> "Table":
        """Play by HTTP until one turn is left. All seats must be this page's."""
        self.page.goto("/healthz")
        game = self.game
        turns = preset(game["rules"]).turns * len(game["players"])
        while sum(len(player["cells"]) for player in game["players"]) < turns - 1:
            game = self.move(quick_move(game), game)
        return self.open()

    def move(self, move: dict, game: dict | None = None) -> dict:
        body = {"version": (game or self.game)["version"], "move": move}
        return _post(self.page, f"/api/games/{self.id}/moves", body)

    def set(self, name: str, on: bool = True) -> None:
        """Flip one of the settings' switches."""
        self.page.locator("#open-menu").click()
        self.page.locator(f"#menu [name={name}]").set_checked(on)
        self.page.keyboard.press("Escape")

    def choose_salt(self, server: Server, suits: Callable[[Callable], bool]) -> None:
        """Get the dice that a test needs, by trying salts against the secret in the database.

        `suits` is given `thrown(roll, count)`, the faces that such a salt would throw.
        """
        with closing(sqlite3.connect(next(server.home.rglob("fivedice.db")))) as database:
            query = "SELECT json_extract(form, '$.seed.secret') FROM games WHERE id = ?"
            (secret,) = database.execute(query, [self.id]).fetchone()

        def thrown(roll: int, dice: int) -> list[int]:
            return list(islice(fairness.faces(secret, salt, roll), dice))

        for number in count():
            salt = str(number)
            if suits(thrown):
                _post(self.page, f"/api/games/{self.id}/salt", {"salt": salt})
                return


def _post(page: Page, path: str, body: dict | str) -> dict:
    response = page.request.post(path, data=body)
    assert response.ok, response.text()
    return response.json()
