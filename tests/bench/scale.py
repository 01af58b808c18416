"""Time and peak memory of each kind of campaign on the command line, small and large."""

import os
import time
from pathlib import Path

from tests.bench.markdown import print_header, print_row
from tests.oracles import resnet20
from tests.oracles.program import BINARIES, EXAMPLES, REFERENCE, Program, Section


def measure(program: Program, title: str, *arguments: str | Path) -> None:
    command = [str(each) for each in (BINARIES / "seula", *arguments, "--db", program.folder / "scale.db")]
    start = time.perf_counter()
    # The kernel's count of peak memory would include this process's own, so the child's is read as it runs.
    quiet = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
    child, peak = os.posix_spawn(command[0], command, os.environ, file_actions=quiet), 0
    while (ended := os.waitpid(child, os.WNOHANG))[0] == 0:
        lines = Path(f"/proc/{child}/status").read_text().splitlines()
        peak = max([peak, *(int(line.split()[1]) for line in lines if line.startswith("VmHWM"))])
        time.sleep(0.01)
    if ended[1] != 0:
        raise RuntimeError(f"failed: {command}")
    print_row(title, f"{time.perf_counter() - start:.1f}", f"{peak * 1024 / 1e6:,.0f}")


def run(program: Program) -> None:
    def campaign(title: str, kind: str, **sections: Section) -> None:
        measure(program, title, "run", program.campaign_file(kind, **sections))

    print_header("work", "seconds", "peak MB")
    listed = program.fault_list(["layer", "index", "bit"], [("layer3.0.conv2", n, n % 32) for n in range(64)])
    for images in 1000, 10_000:
        inputs = {"model": resnet20.MODEL, "data": resnet20.data(images)}
        on = f"ResNet-20, {images:,} images"
        campaign(f"{on}: baseline", "baseline", **inputs)
        campaign(f"{on}: replay of 64 faults", "replay", **inputs, faults={"list": listed})
        campaign(f"{on}: {100 * images:,} trials", "resiliency", **inputs, study={"trials": 100 * images})
        campaign(f"{on}: to a margin of 0.1 points", "resiliency", **inputs)
    for name in "cnn", "mlp":
        measure(program, f"the {name.upper()} example", "run", EXAMPLES / f"{name}.toml")
        data = {"path": REFERENCE / "mnist/train-images-idx3-ubyte.gz"}
        study = {"architecture": name, "output": "trained.safetensors"}
        campaign(f"training the {name.upper()} on MNIST, 10 epochs", "train", data=data, study=study)
    for images in 100, 1000:
        inputs = {"model": resnet20.MODEL, "data": resnet20.data(images)}
        on = f"ResNet-20, {images:,} images"
        campaign(f"{on}: default sweep", "ber-sweep", **inputs)
        campaign(f"{on}: worst case in INT8", "worst-case", **inputs, faults={"format": "int8"})
        campaign(
            f"{on}: {50 * images:,} flips in activations",
            "resiliency",
            **inputs,
            faults={"targets": "activations"},
            study={"trials": 50 * images},
        )
    measure(
        program,
        "the Inspector's plot for one of 1,000,000 trials",
        "figure",
        "7",
        "inspector",
        "-o",
        program.folder / "plot.pdf",
    )
    measure(program, "export of 1,000,000 trials", "export", "7", "faults")
    measure(program, "a heatmap as PDF", "figure", "7", "heatmap", "-o", program.folder / "heatmap.pdf")
