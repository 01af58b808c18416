"""Runs the built program as a script would."""

import csv
import io
import json
import subprocess
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
BINARIES = ROOT / "build/release/bin"
EXAMPLES = ROOT / "resources/examples"
REFERENCE = ROOT.parent / "shared/reference"

Section = dict[str, Any]


def toolchain_program(name: str) -> Path:
    """One from the environment that Seula was built with."""
    cache = (BINARIES.parent / "CMakeCache.txt").read_text().splitlines()
    return Path(next(line for line in cache if line.startswith("SEULA_CLANG:")).partition("=")[2]).with_name(
        name
    )


class RefusedError(Exception):
    """The program failed; the argument is what it said."""


@dataclass
class Campaign:
    program: "Program"
    result: dict[str, Any]
    wall_seconds: float  # of the whole process

    @property
    def summary(self) -> dict[str, Any]:
        return dict(self.result["summary"])

    def table(self, name: str) -> list[dict[str, str]]:
        return list(csv.DictReader(io.StringIO(self.program.call("export", str(self.result["id"]), name))))

    def saved(self, name: str, *options: str) -> Path:
        path = self.program.folder / f"exported-{self.result['id']}.{name}"
        self.program.call("export", str(self.result["id"]), name, "-o", str(path), *options)
        return path

    def logits(self) -> list[list[float]]:
        return [
            [float(row[name]) for name in row if name.startswith("logit_")] for row in self.table("logits")
        ]


@dataclass
class Program:
    folder: Path

    def call(self, *arguments: str) -> str:
        command = [str(BINARIES / "seula"), *arguments, "--db", str(self.folder / "campaigns.db")]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if done.returncode == 1:
            raise RefusedError(done.stderr)
        done.check_returncode()
        return done.stdout

    def campaign_file(self, kind: str, **sections: Section) -> Path:
        """The section `top` has the keys that stand before any other."""
        lines = [f'kind = "{kind}"', *(f"{key} = {value}" for key, value in sections.pop("top", {}).items())]
        for name, keys in sections.items():
            lines += [
                f"[{name}]",
                *(f"{key} = {json.dumps(value, default=str)}" for key, value in keys.items()),
            ]
        path = self.folder / "campaign.toml"
        path.write_text("\n".join(lines))
        return path

    def fault_list(self, header: Sequence[str], rows: Iterable[Sequence[object]]) -> Path:
        path = self.folder / "faults.csv"
        with path.open("w", newline="") as file:
            csv.writer(file).writerows([header, *rows])
        return path

    def run(self, kind: str, *options: str, **sections: Section) -> Campaign:
        path = self.campaign_file(kind, **sections)
        start = time.perf_counter()
        output = self.call("run", str(path), "--json", *options)
        return Campaign(self, json.loads(output), time.perf_counter() - start)
