import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [
    "docs/guides/balancing.md",
    "docs/guides/learning.md",
    "docs/reference/environments.md",
    "docs/reference/python.md",
    "frontend-python/README.md",
]


@pytest.mark.parametrize("page", PAGES)
def test_the_examples_of_a_page_run_in_order(command, page):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    # The cluster's example needs a scheduler of the reader's, and has a test of its own.
    blocks = [block for block in blocks if "distributed" not in block]
    assert blocks
    exec("\n".join(blocks), {})


def test_the_archers_learn_to_win_what_they_lose_by_holding(command):
    example = ROOT / "frontend-python/examples/kiting.py"
    printed = subprocess.run([sys.executable, example, "won.replay"], capture_output=True, text=True, check=True).stdout
    holding, trained = (int(share) for share in re.findall(r"(?:holding|trained): won (\d+)%", printed))
    assert holding <= 5
    assert trained >= 80
    assert command.result("replay", "won.replay")["decided"]
