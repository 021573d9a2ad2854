"""`cargo xtask test-python` installs the package, and names the command in LEVERET."""

import json
import os
import subprocess

import pytest


class Command:
    def __init__(self, folder):
        self.folder = folder

    def run(self, *args):
        arguments = [os.environ["LEVERET"], *map(str, args)]
        return subprocess.run(arguments, cwd=self.folder, capture_output=True, text=True, check=False)

    def rows(self, *args):
        ran = self.run(*args, "--json")
        assert ran.returncode == 0, ran.stderr
        return [json.loads(line) for line in ran.stdout.splitlines()]

    def result(self, *args):
        [row] = self.rows(*args)
        return row


@pytest.fixture
def command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Command(tmp_path)
