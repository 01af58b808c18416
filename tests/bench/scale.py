"""Time and peak memory of each kind of campaign on the command line, and how they grow."""

import os
import subprocess
import time
from pathlib import Path

from tests.bench import studies
from tests.bench.markdown import print_header, print_row
from tests.oracles import resnet20
from tests.oracles.program import BINARIES, Program


def measure(program: Program, title: str, *arguments: str | Path) -> float:
    """Prints a row, and gives its seconds."""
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
    seconds = time.perf_counter() - start
    print_row(title, f"{seconds:.1f}", f"{peak * 1024 / 1e6:,.0f}")
    return seconds


def run(program: Program) -> None:
    print_header("work", "seconds", "peak MB")
    for title, file in studies.small_and_large(program):
        measure(program, title, "run", file)


def scaling(program: Program) -> None:
    def trials(count: int, images: int, *options: str) -> float:
        study = {"trials": count, "sampling": "uniform"}
        file = program.campaign_file(
            "resiliency", model=resnet20.MODEL, data=resnet20.data(images), study=study
        )
        return measure(
            program, " ".join([f"{count:,} trials, {images:,} images", *options]), "run", file, *options
        )

    def replay(images: int) -> float:
        file = program.campaign_file(
            "replay", model=resnet20.MODEL, data=resnet20.data(images), faults={"list": listed}
        )
        return measure(program, f"64 faults on {images:,} images", "run", file)

    listed = studies.fault_list(program)
    print_header("ResNet-20", "seconds", "peak MB")
    ratios = {"ten times the trials": trials(1_000_000, 1000) / trials(100_000, 1000)}
    ratios["ten times the images"] = replay(10_000) / replay(1000)
    ratios["one thread against two"] = trials(300_000, 1000, "--threads=1") / trials(
        300_000, 1000, "--threads=2"
    )
    for budget in 256, 1024:  # a worst-case search comes back to its blocks, and so fills the budget
        study = {"search_samples": 1000, "max_flips": 1, "random_draws": 1}
        file = program.campaign_file(
            "worst-case", model=resnet20.MODEL, data=resnet20.data(2000), study=study
        )
        measure(
            program, f"a worst flip for 1,000 images, --memory={budget}", "run", file, f"--memory={budget}"
        )
    plot = program.folder / "plot.pdf"
    measure(
        program, "the Inspector's plot for one of 1,000,000 trials", "figure", "1", "inspector", "-o", plot
    )
    measure(program, "export of 1,000,000 trials", "export", "1", "faults")
    measure(program, "a heatmap as PDF", "figure", "1", "heatmap", "-o", plot)
    print("\nTime:", "; ".join(f"{name} {ratio:.2f}x" for name, ratio in ratios.items()))


def engine_alone(_: Program) -> None:
    subprocess.run([BINARIES / "engine_bench", "cpu"], check=True)
