"""How soon the window appears, fills, cancels and answers a click, and its longest stall."""

import json
import os
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import torch
import torchvision

from tests.bench import studies
from tests.bench.markdown import print_header, print_row
from tests.oracles import resnet20
from tests.oracles.program import BINARIES, EXAMPLES, Program


def measure(program: Program, mode: str, file: Path, database: str = "window.db") -> dict[str, Any]:
    environment = os.environ | {"XDG_CONFIG_HOME": str(program.folder)}
    if "DISPLAY" not in environment:
        environment["QT_QPA_PLATFORM"] = "offscreen"
    start = time.time()
    command: list[str | Path] = [BINARIES / "window_bench", mode, file, program.folder / database]
    times = json.loads(subprocess.check_output(command, env=environment, timeout=2400))
    return {**times, "shown": times["shown_at"] - start}


def run(program: Program) -> None:
    print_header(
        "seconds", "window shown", "chart readable", "finished", "slowest cancel", "longest stall", "peak MB"
    )
    for title, file in studies.small_and_large(program):
        times = measure(program, "run", file)
        names = ("shown", "readable", "finished", "cancel", "stall")
        print_row(
            title,
            *(f"{times[name]:.2f}" if name in times else "" for name in names),
            f"{times['peak'] / 1e6:,.0f}",
        )


def soak(program: Program) -> None:
    endless = program.campaign_file(
        "resiliency", model=resnet20.MODEL, data=resnet20.data(1000), study={"trials": 10**10}
    )
    work = {"one campaign": endless, "the examples in turn": EXAMPLES}
    with ThreadPoolExecutor(len(work)) as pool:
        soaked = list(pool.map(lambda title: measure(program, "soak", work[title], f"{title}.db"), work))
    spans = [slice(start, start + 5) for start in range(0, 30, 5)]
    print_header("work", "campaigns", *(f"MB to minute {span.stop}" for span in spans), "longest stall, ms")
    for title, figures in zip(work, soaked, strict=True):
        resident = [minute["resident"] / 1e6 for minute in figures["minutes"]]
        stall = max(minute["stall"] for minute in figures["minutes"])
        medians = (f"{np.median(resident[span]):.0f}" for span in spans)
        print_row(title, figures["campaigns"], *medians, f"{1000 * stall:.0f}")


def clicks(program: Program) -> None:
    def report(title: str, file: Path) -> None:
        times = measure(program, "inspect", file)
        print_row(
            title, *(f"{1000 * times[name]:,.0f}" for name in ("opened", "median", "slowest", "harmful"))
        )

    print_header(
        "milliseconds", "Inspector open", "click, median", "click, slowest of 32", "harmful flip found"
    )
    report("ResNet-20", program.campaign_file("baseline", model=resnet20.MODEL, data=resnet20.data()))
    torch.manual_seed(1)  # the time does not depend on what the weights and images hold
    x = torch.randn(250, 3, 224, 224)
    network = torchvision.models.resnet50().eval()
    torch.onnx.export(
        network, (x[:1],), program.folder / "resnet50.onnx", dynamo=False, do_constant_folding=False
    )
    np.savez(program.folder / "images.npz", x=x.numpy(), y=np.arange(len(x)))
    report(
        "ResNet-50",
        program.campaign_file("baseline", model={"path": "resnet50.onnx"}, data={"path": "images.npz"}),
    )
