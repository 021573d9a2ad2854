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


class KindResult(TypedDict):
    """What one kind of one faction did. `damage` is what it dealt."""

    faction: str
    kind: str
    kills: int
    losses: int
    damage: int


class Result(TypedDict):
    """`verdict` is how a battle stood when it was decided, if it has run on. Only a batch has `sweep` and `kinds`."""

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
    kinds: NotRequired[list[KindResult]]
