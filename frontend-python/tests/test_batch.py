import multiprocessing
import os
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from distributed import Client, LocalCluster

import leveret

SWEEP = {"kinds.badger.accuracy": "0.5..0.7:0.1", "armies.0.count": np.array([40, 45])}
SWEEP_FLAGS = ["--sweep", "kinds.badger.accuracy=0.5..0.7:0.1", "--sweep", "armies.0.count=40..45:5"]


def test_the_rows_are_the_commands(command):
    assert leveret.batch("skirmish", runs=30, seed=7) == command.rows("batch", "skirmish", "--runs", 30, "--seed", 7)
    assert leveret.batch("skirmish", 3, ticks=900, threads=1) == command.rows(
        "batch", "skirmish", "--runs", 3, "--ticks", 900
    )


def test_a_sweep_is_the_commands_and_so_is_its_table(command):
    rows = leveret.batch("skirmish", 5, sweep=SWEEP, max_ticks=500)
    assert rows == command.rows("batch", "skirmish", "--runs", 5, "--max-ticks", 500, "--csv", "runs.csv", *SWEEP_FLAGS)
    ours = pd.DataFrame(leveret.table(rows))
    theirs = pd.read_csv("runs.csv")[ours.columns]
    pd.testing.assert_frame_equal(ours.fillna(""), theirs.fillna(""), check_dtype=False)


def test_a_sweep_takes_words_and_keys_that_others_need():
    sweep = {"kinds.badger.mana": [0, 5], "kinds.badger.targeting": ["nearest", "random"]}
    rows = leveret.batch("skirmish", 1, set={"kinds.badger.mana_period": 2}, sweep=sweep)
    values = {"kinds.badger.mana": 5, "kinds.badger.targeting": "random"}
    alone = leveret.Battle("skirmish", set={"kinds.badger.mana_period": 2, **values}).run()
    assert rows[3] == {**alone, "sweep": values}


@pytest.mark.parametrize(
    "make", [ThreadPoolExecutor, lambda: ProcessPoolExecutor(2, multiprocessing.get_context("spawn"))]
)
def test_any_executor_gives_the_same_rows(make):
    with make() as executor:
        rows = leveret.batch("skirmish", 7, sweep=SWEEP, executor=executor, runs_per_task=3)
    assert rows == leveret.batch("skirmish", 7, sweep=SWEEP)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"runs": 0}, "`runs`"),
        ({"seed": 2**64 - 1}, "past the largest"),
        ({"sweep": {"kinds.hare.hp": [5, 0]}}, "kinds.hare.hp=0"),
        ({"sweep": {"kinds.hare.hp": []}}, "no values"),
        ({"sweep": {"kinds.hare.hp": range(10**12)}}, "limit"),
        ({"sweep": {"seed": [1]}}, "for seeds"),
        ({"set": {"kinds.hare.brain": "mine"}}, "no brain"),
        ({"sweep": {"kinds.hare.hp": 5}}, "a list of values"),
        ({"sweep": {"kinds.hare.hp": [np.nan]}}, "NaN"),
        ({"ticks": 9, "max_ticks": 5}, "not both"),
        ({"executor": 4}, "Executor"),
    ],
)
def test_a_wrong_batch_is_refused(options, words):
    with pytest.raises((TypeError, ValueError), match=words):
        leveret.batch("skirmish", **{"runs": 2, **options})


def test_a_dask_cluster_loses_and_doubles_no_row_when_a_worker_is_killed(command, tmp_path):
    Path("masked.toml").write_text(f'terrain.mask = "ground.png"\n{leveret.Battle("skirmish").text}')
    Path("ground.png").write_bytes((Path(__file__).parents[2] / "template/tower.png").read_bytes())
    Path("kinds.csv").write_text("kind,hp\nbadger,35\n")
    flags = ["--runs", 20, "--max-ticks", 150, "--kinds", "kinds.csv", *SWEEP_FLAGS]
    expected = command.rows("batch", "masked.toml", *flags)
    # The workers run in a folder that has none of those files.
    (tmp_path / "elsewhere").mkdir()
    with (
        LocalCluster(
            n_workers=0, host="127.0.0.1", scheduler_port=0, dashboard_address=None, processes=False, protocol="tcp://"
        ) as cluster,
        Client(cluster) as client,
        ThreadPoolExecutor(1) as background,
    ):
        start = [sys.executable, "-m", "distributed.cli.dask_worker", cluster.scheduler_address, "--host", "127.0.0.1"]
        options = ["--nthreads", "1", "--no-nanny", "--no-dashboard"]
        workers = [subprocess.Popen([*start, *options], cwd="elsewhere", stderr=subprocess.DEVNULL) for _ in range(2)]
        try:
            client.wait_for_workers(2, timeout=120)
            victim = next(address for address, pid in client.run(os.getpid).items() if pid == workers[0].pid)
            rows = background.submit(
                leveret.batch,
                "masked.toml",
                20,
                max_ticks=150,
                kinds="kinds.csv",
                sweep=SWEEP,
                executor=client.get_executor(),
            )
            while not (client.has_what()[victim] and client.processing()[victim]):
                assert not rows.done(), "the batch ended before a worker could be killed"
                time.sleep(0.005)
            workers[0].kill()
            assert rows.result(timeout=300) == expected
            assert victim not in client.nthreads()
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()
