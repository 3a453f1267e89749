"""What requests may send. A wrong type or an unknown field is refused, never guessed at."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from fivedice import game
from fivedice.tables import play

Text = Annotated[str, Field(max_length=200)]
Salt = Annotated[str, Field(pattern=r"^[0-9A-Za-z]{1,64}$")]
Number = Annotated[int, Field(ge=-(2**31), lt=2**31)]
Numbers = Annotated[list[Number], Field(max_length=20)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Roll(Body):
    type: Literal["roll"]
    hold: Numbers = Field([], description="The positions of the dice to hold, from 0")

    def move(self) -> play.Throw:
        return play.Throw(tuple(self.hold))


class Announce(Body):
    type: Literal["announce"]
    row: Text

    def move(self) -> game.Announce:
        return game.Announce(self.row)


class Score(Body):
    type: Literal["score"]
    cell: Text

    def move(self) -> game.Score:
        return game.Score(self.cell)


class Undo(Body):
    type: Literal["undo"]

    def move(self) -> game.Undo:
        return game.Undo()


class Write(Body):
    type: Literal["write"]
    cell: Text
    points: Number
    bonus: bool = False

    def move(self) -> game.Write:
        return game.Write(self.cell, self.points, self.bonus)


class WriteDice(Body):
    type: Literal["write-dice"]
    cell: Text
    dice: Numbers
    roll: Number = 1

    def move(self) -> game.WriteDice:
        return game.WriteDice(self.cell, tuple(self.dice), self.roll)


class Correct(Body):
    type: Literal["correct"]
    turn: Number = Field(description="The entry's place in `entries`")
    entry: Write | WriteDice = Field(discriminator="type")

    def move(self) -> game.Correct:
        return game.Correct(self.turn, self.entry.move())


Choice = Annotated[Roll | Announce | Score, Field(discriminator="type")]
Move = Annotated[
    Roll | Announce | Score | Undo | Write | WriteDice | Correct, Field(discriminator="type")
]
