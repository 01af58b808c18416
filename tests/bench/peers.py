"""Seula beside the Python injectors, on the same networks, images and flips."""

import ast
import json
import os
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
import torch

from tests.bench.injectors import INJECTORS, LOOP
from tests.bench.markdown import print_header, print_row
from tests.bench.networks import NETWORKS, Network
from tests.oracles.program import Campaign, Program, Section

CASES: dict[str, Section] = {
    "FP32": {"format": "fp32"},
    "INT8": {"format": "int8"},
    "Q6.10": {"format": "q6.10"},
    "activations": {"format": "fp32", "targets": "activations"},
}
MOST_PEER_FLIPS = 30_000


class Contest:
    """One network, saved for Seula and for the peers."""

    def __init__(self, program: Program, name: str) -> None:
        self.program, self.name, self.network = program, name, NETWORKS[name]
        model = self.network.build()
        x = self.network.images(model, max(self.network.many.images, self.network.single.images))
        answers = torch.cat([model(part).argmax(1) for part in torch.split(x, 16)])
        np.savez(program.folder / "images.npz", x=x.numpy(), y=answers.numpy())
        torch.export.save(torch.export.export(model, (x[:1],)), program.folder / "model.pt2")

    def run(self, kind: str, images: int, **sections: Section) -> Campaign:
        return self.program.run(
            kind, model={"path": "model.pt2"}, data={"path": "images.npz", "limit": images}, **sections
        )

    def uniform(self, faults: Section, trials: int, images: int) -> Campaign:
        return self.run("resiliency", images, faults=faults, study={"trials": trials, "sampling": "uniform"})

    def seula(self, faults: Section, many: bool) -> Campaign:
        if not many:
            return self.uniform(faults, self.network.single.count, self.network.single.images)
        columns = ["layer", "index", "bit"]
        drawn = self.uniform(faults, self.network.many.count, 1).table("faults")
        listed = self.program.fault_list(columns, ([row[name] for name in columns] for row in drawn))
        return self.run("replay", self.network.many.images, faults=faults | {"list": listed})

    def work_for_peers(self, rows: list[dict[str, str]], many: bool, activations: bool) -> dict[str, Any]:
        flips = []
        for row in rows:
            first = 0 if many else int(row["sample"])
            samples = first, self.network.many.images if many else first + 1
            layer = row["layer"].removesuffix(".output")
            flips.append((layer, ast.literal_eval(row["index"]), int(row["bit"]), samples))
        return {"many": many, "activations": activations, "flips": flips}

    def peers(self, works: dict[str, Any]) -> dict[str, dict[str, Any]]:
        """By injector and work, its rate and its counts."""
        (self.program.folder / "works.json").write_text(json.dumps(works))
        results = {}
        for tool in INJECTORS:
            python = (
                Path(os.environ["SEULA_FAULTFORGE_ENV"]) / "bin/python"
                if tool == "FaultForge"
                else Path(sys.executable)
            )
            command: list[str | Path] = [
                python,
                "-m",
                "tests.bench.peer",
                tool,
                self.name,
                self.program.folder,
            ]
            results[tool] = json.loads(subprocess.check_output(command))
        return results


def fastest_tool(results: dict[str, dict[str, Any]], work: str) -> float:
    return float(max(own[work]["rate"] for tool, own in results.items() if tool != LOOP and work in own))


def print_mode(
    network: Network, mode: str, ours: dict[str, float], results: dict[str, dict[str, Any]], counts: list[int]
) -> None:
    # The peers emulate other formats in float32, and would only be slower in them.
    works = {case: f"{mode} {'activations' if case == 'activations' else 'FP32'}" for case in CASES}
    leads = (f"{ours[case]:,.0f} ({ours[case] / fastest_tool(results, works[case]):.1f}x)" for case in CASES)
    rates = (
        " / ".join(
            f"{own[work]['rate']:,.0f}" for work in (works["FP32"], works["activations"]) if work in own
        )
        for own in results.values()
    )
    same = [
        theirs == count
        for own in results.values()
        for theirs, count in zip(own[works["FP32"]]["changed"], counts, strict=False)
    ]
    print_row(network.title, mode, *leads, *rates, f"{sum(same):,} of {len(same):,}")


def run(program: Program, names: Iterable[str] = NETWORKS) -> None:
    torch.set_grad_enabled(False)
    print(f"PyTorch {torch.__version__}. Trials a second; a peer's are for weights / activations.")
    print_header("network", "images a fault", *CASES, *INJECTORS, "same count")
    for name in names:
        contest = Contest(program, name)
        ours: dict[str, dict[str, float]] = {"many": {}, "one": {}}
        works, counts = {}, {}
        for mode, rates in ours.items():
            for case, faults in CASES.items():
                campaign = contest.seula(faults, mode == "many")
                rates[case] = campaign.summary["trials"] / campaign.wall_seconds
                if faults["format"] == "fp32":
                    rows = campaign.table("faults")[:MOST_PEER_FLIPS]
                    works[f"{mode} {case}"] = contest.work_for_peers(
                        rows, mode == "many", case == "activations"
                    )
                    counts[mode, case] = [int(row["top1_changed"]) for row in rows]
        results = contest.peers(works)
        for mode, rates in ours.items():
            print_mode(contest.network, mode, rates, results, counts[mode, "FP32"])
