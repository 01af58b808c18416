"""A campaign of each kind, stopped at a random moment and resumed."""

import json
import os
import random
import resource
import shutil
import signal
import sqlite3
import subprocess
import time
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from tests.oracles.program import BINARIES, Program

CAMPAIGNS = Path(__file__).parent.parent / "campaigns"
FILES = sorted(file.name for file in CAMPAIGNS.glob("*.toml"))  # later ones name earlier ones by their place
COMMIT_SECONDS = 2
TIMED_TABLES = {"overhead", "timing", "times"}

Mishap = Callable[[subprocess.Popen[str]], None]


def kill(process: subprocess.Popen[str]) -> None:
    process.kill()


def interrupt(process: subprocess.Popen[str]) -> None:
    process.send_signal(signal.SIGINT)


def fill_the_disk(process: subprocess.Popen[str]) -> None:
    """Every further write to a file fails."""
    with suppress(ProcessLookupError):
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (0, 0))


def query(program: Program, statement: str) -> object:
    with closing(sqlite3.connect(program.folder / "campaigns.db", timeout=60)) as database:
        return database.execute(statement).fetchone()[0]


def results_of(program: Program, number: int) -> dict[str, str]:
    names = set(json.loads(program.call("show", str(number), "--json"))["tables"]) - TIMED_TABLES
    return {name: program.call("export", str(number), name) for name in names}


@dataclass
class Undisturbed:
    """A database with a finished campaign of each kind."""

    program: Program

    def __post_init__(self) -> None:
        shutil.copytree(CAMPAIGNS, self.program.folder, dirs_exist_ok=True)
        ran = [
            json.loads(self.program.call("run", str(self.program.folder / file), "--json")) for file in FILES
        ]
        self.seconds = {file: campaign["seconds"] for file, campaign in zip(FILES, ran, strict=True)}
        self.results = {file: results_of(self.program, place + 1) for place, file in enumerate(FILES)}

    def copy(self, folder: Path) -> Program:
        shutil.copytree(
            self.program.folder, folder, ignore=shutil.ignore_patterns("*.safetensors"), dirs_exist_ok=True
        )
        return Program(folder)

    def suffer(self, folder: Path, file: str, mishap: Mishap, chance: random.Random) -> tuple[int, str]:
        """Checks that nothing is lost, and returns the exit status and the errors of the run that was hit."""
        program, number = self.copy(folder), len(FILES) + 1
        command: list[str | Path] = [
            BINARIES / "seula",
            "run",
            folder / file,
            "--db",
            folder / "campaigns.db",
            "--threads",
            "1",
        ]
        # Python ignores SIGXFSZ, and so then does the program.
        with subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, restore_signals=False
        ) as process:
            while query(program, "SELECT max(id) FROM campaigns") != number:
                assert process.poll() is None, process.communicate()
                time.sleep(0.003)
            time.sleep(chance.uniform(0, 0.8 * self.seconds[file]))
            if mishap is kill and chance.random() < 0.7:  # a commit is then due, and the kill comes around it
                process.send_signal(signal.SIGSTOP)
                time.sleep(COMMIT_SECONDS)
                process.send_signal(signal.SIGCONT)
                time.sleep(chance.expovariate(1 / 0.02))
            mishap(process)
            errors = process.communicate()[1]
        assert query(program, "PRAGMA integrity_check") == "ok"
        program.call("resume", str(number))
        assert results_of(program, number) == self.results[file], file
        return process.returncode, errors


def without_roots_rights(*command: str | Path) -> list[str | Path]:
    """So that permissions hold."""
    return (
        ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-all", *command]
        if os.geteuid() == 0
        else [*command]
    )
