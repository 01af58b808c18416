"""Reports, a large database, the lessons' steps, and safety campaigns."""

import sqlite3
import subprocess
import time
from contextlib import closing

from tests.bench import window
from tests.bench.markdown import print_header, print_row
from tests.oracles import resnet20
from tests.oracles.example_network import IMAGES, MODEL
from tests.oracles.program import BINARIES, EXAMPLES, Program


def seconds_of(program: Program, *arguments: str) -> str:
    start = time.perf_counter()
    program.call(*arguments)
    return f"{time.perf_counter() - start:.2f}"


def report(program: Program) -> None:
    for example in sorted(EXAMPLES.glob("*.toml")):
        program.call("run", str(example))
    program.run("resiliency", model=resnet20.MODEL, data=resnet20.data(1000))
    program.run("safety", study={"campaign": 1})
    program.run("safety", study={"campaign": 8, "faults": 200})
    print_header("seconds", "command", "window", "its longest stall")
    for ending in "pdf", "html":
        file = program.folder / f"report.{ending}"
        shown = window.measure(program, "report", file, "campaigns.db")
        ten = map(str, range(1, 11))
        print_row(
            f"Ten campaigns, {ending}",
            seconds_of(program, "report", *ten, "-o", str(file)),
            f"{shown['written']:.2f}",
            f"{shown['stall']:.2f}",
        )
    print_row("selftest", seconds_of(program, "selftest"), "", "")


def large_database(program: Program) -> None:
    program.run("resiliency", model=MODEL, data={"path": IMAGES}, study={"trials": 1000})
    with closing(sqlite3.connect(program.folder / "campaigns.db")) as database, database:
        for copy in range(2, 1000):
            for table, key in (
                ("campaigns", "id"),
                ("inputs", "campaign"),
                ("checkpoints", "campaign"),
                ("fault_sets", "campaign"),
            ):
                others = ", ".join(
                    row[1] for row in database.execute(f"PRAGMA table_info({table})") if row[1] != key
                )
                database.execute(
                    f"INSERT INTO {table} SELECT ?, {others} FROM {table} WHERE {key} = 1", [copy]
                )
    program.run("resiliency", model=MODEL, data={"path": IMAGES}, study={"trials": 10_000_000})
    shown = window.measure(program, "browse", program.folder, "campaigns.db")
    print_header("seconds, with 1,000 campaigns and 11 million trials", "command", "window")
    print_row("The list", seconds_of(program, "list"), f"{shown['list']:.2f}")
    print_row(
        "The campaign of ten million trials", seconds_of(program, "show", "1000"), f"{shown['open']:.2f}"
    )


def lessons(_: Program) -> None:
    output = subprocess.check_output(
        [BINARIES / "seula_tests", "Journey: a ten-minute lesson*"], text=True, stderr=subprocess.DEVNULL
    )
    steps = [line.split()[1:] for line in output.splitlines() if line.startswith("step ")]
    print_header("lesson", "slowest step, seconds")
    for lesson in "12345":
        print_row(lesson, max(int(taken) for step, taken in steps if step[0] == lesson) / 1000)


def safety(program: Program) -> None:
    print_header("2,000 faults on all images", "seconds", "dangerous faults", "dangerous inferences")
    sources = {
        "Example CNN, 2,000 images": (MODEL, {"path": IMAGES}),
        "ResNet-20, 10,000 images": (resnet20.MODEL, resnet20.data()),
    }
    for title, (model, data) in sources.items():
        source = program.run("resiliency", model=model, data=data)
        done = program.run("safety", study={"campaign": source.result["id"]})
        shares = (done.summary[name] for name in ("dangerous_share_on_data", "dangerous_inference_rate"))
        print_row(
            title,
            f"{done.wall_seconds:.1f}",
            *("{value:.2%} ({low:.2%} to {high:.2%})".format(**share) for share in shares),
        )
