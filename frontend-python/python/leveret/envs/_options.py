"""What agents observe, and what they are rewarded for."""

from dataclasses import astuple, dataclass

from .._arguments import whole

# Sums of rewards this large still fit in a 32-bit float.
_LARGEST_REWARD = 1e12


@dataclass(frozen=True, kw_only=True)
class Nearest:
    """Each agent observes itself, and this many of its nearest friends and enemies, as float32 from -1 to 1.

    It has 8 numbers of its own, and then 7 for each friend and for each enemy, nearest first.
    There is an attack for each of the enemies.
    """

    friends: int = 4
    enemies: int = 4

    def __post_init__(self) -> None:
        whole("friends", self.friends, 0, 64)
        whole("enemies", self.enemies, 1, 64)


@dataclass(frozen=True, kw_only=True)
class Grid:
    """Each agent observes the `size` by `size` cells round it, in five layers of uint8.

    The layers are the ground, the friends' count and health, and the enemies' count and health.
    `cell` is a cell's side in map units. By default it is the diameter of the narrowest kind.
    There is an attack for each of eight directions, on the nearest enemy that the grid has that way.
    """

    size: int = 13
    cell: float | None = None

    def __post_init__(self) -> None:
        if whole("size", self.size, 3, 31) % 2 == 0:
            raise ValueError(f"`size` must be odd, so that the agent is in the middle, not {self.size}")
        if self.cell is not None and not 0 < self.cell <= 65_536:
            raise ValueError(f"`cell` must be over 0 and up to 65536, not {self.cell}")


@dataclass(frozen=True, kw_only=True)
class Rewards:
    """What an agent earns. To hurt or kill a friend earns the opposite of what it does for an enemy."""

    damage: float = 1.0
    """For taking an enemy's whole health. A share of that earns that share."""
    harm: float = -0.5
    """For losing its own whole health, likewise."""
    kill: float = 0.0
    win: float = 1.0
    """For being alive at the start of the step in which its faction wins."""

    def __post_init__(self) -> None:
        if not all(abs(weight) <= _LARGEST_REWARD for weight in astuple(self)):
            raise ValueError(f"each reward must be a finite number of at most {_LARGEST_REWARD:g}, not as in {self}")
