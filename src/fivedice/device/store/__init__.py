"""The services' `Store` on ordered records, which in a browser are in IndexedDB.

| Key | Value |
|---|---|
| `format` | The version of all this |
| `earlier-format` | The one that some records are still in, until there is room to upgrade them |
| `game/ID`, `moves/ID/N` | A table's form, and as tokens the moves that follow its first N |
| `played/…`, `open/…`, `unseen/…`, `due/…`, `uses/…`, `sheets-played/…` | Indexes of the games |
| `contested/…`, `dice/…`, `series/…` | More of them: by challenge, commitment and series |
| `tally/PLAYER/FINGERPRINT/…`, `daily/…`, `match/…`, `level/…` | A game's line in each |
| `result/ID/SEAT`, `best/PLAYER/FINGERPRINT/…` | A result, and an index of those that are shown |
| `figures/ID`, `unreviewed/…` | What statistics have worked out, and the games that wait for it |
| `player/ID`, `sheet/ID` | A player with their saved sheets, and a sheet's settings |
| `document/ID` | What a player has chosen or earned apart from games |
| `running` | When the game was last open while a clock ran |
| `unsent/ID` | A finished game's backup, until a server has it |
| `unsent/~drills` | The same for drill progress |
"""

from fivedice.device.store.games import Games
from fivedice.device.store.players import Players, Sheets
from fivedice.device.store.records import Records
from fivedice.device.store.results import Results
from fivedice.device.store.statistics import Statistics

__all__ = ["DeviceStore", "Records"]


class DeviceStore:
    def __init__(self, records: Records, sends_for: str | None = None) -> None:
        """`sends_for` is the player whose finished games are kept ready for a server."""
        self.sheets = Sheets(records)
        self.players = Players(records, sends_for)
        self.games = Games(records, sends_for)
        self.results = Results(records)
        self.statistics = Statistics(records)
