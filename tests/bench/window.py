"""How soon the window appears, fills and cancels, and its longest stall."""

import json
import os
import subprocess
import time

from tests.bench.markdown import print_header, print_row
from tests.oracles import resnet20
from tests.oracles.program import BINARIES, EXAMPLES, Program


def run(program: Program) -> None:
    environment = os.environ | {"XDG_CONFIG_HOME": str(program.folder)}
    if "DISPLAY" not in environment:
        environment["QT_QPA_PLATFORM"] = "offscreen"
    study = {"trials": 200_000}
    large = program.campaign_file("resiliency", model=resnet20.MODEL, data=resnet20.data(), study=study)
    print_header("seconds", "window shown", "heatmap readable", "finished", "slowest cancel", "longest stall")
    for title, file in (
        ("CNN example", EXAMPLES / "cnn.toml"),
        ("ResNet-20, 200,000 trials, 10,000 images", large),
    ):
        start = time.time()
        command = [BINARIES / "window_bench", file, program.folder / "window.db"]
        times = json.loads(
            subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout
        )
        figures = [
            times["shown_at"] - start,
            *(times[name] for name in ("readable", "finished", "cancel", "stall")),
        ]
        print_row(title, *(f"{each:.2f}" for each in figures))
