"""What the PettingZoo and the Gymnasium environments share."""

import numpy as np
from gymnasium.spaces import Box

from ._batched import BatchedEnv
from ._options import Grid

RENDER_MODES = ["rgb_array"]


def observation_box(batched: BatchedEnv, *axes: int) -> Box:
    shape = (*axes, *batched.observation_shape)
    return Box(0, 255, shape, np.uint8) if isinstance(batched.observation, Grid) else Box(-1, 1, shape, np.float32)


def checked_render_mode(render_mode: str | None) -> str | None:
    if render_mode is not None and render_mode not in RENDER_MODES:
        raise ValueError(f'`render_mode` must be "rgb_array" or None, not {render_mode!r}')
    return render_mode
