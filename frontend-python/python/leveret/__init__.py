"""Deterministic mass battles: as arrays, as environments for learning, and as sweeps.

`Battle` is one battle, `batch` fights many, and `leveret.envs` has the environments.
"""

from ._batch import batch, table
from ._battle import Battle, Columns
from ._native import ReplayError, ScenarioError, __version__
from ._results import FactionResult, Result
from ._sources import scenarios

__all__ = [
    "Battle",
    "Columns",
    "FactionResult",
    "ReplayError",
    "Result",
    "ScenarioError",
    "__version__",
    "batch",
    "scenarios",
    "table",
]
