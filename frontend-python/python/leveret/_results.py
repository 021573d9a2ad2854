"""The shape of a result, which is what `leveret run --json` prints."""

from typing import NotRequired, TypedDict


class FactionResult(TypedDict):
    name: str
    alive: int
    dead: int
    fled: int


class ShotResult(TypedDict):
    fired: int
    refused: int


class TreeResult(TypedDict):
    alive: int
    stumps: int


class Result(TypedDict):
    """`verdict` is how a battle stood when it was decided, if it has run on. `sweep` has a batch's swept values."""

    seed: int
    ticks: int
    hash: str
    decided: bool
    winner: str | None
    winners: list[str]
    factions: list[FactionResult]
    shots: ShotResult
    trees: TreeResult
    rules_version: int
    verdict: NotRequired["Result"]
    sweep: NotRequired[dict[str, object]]
