"""Fuzzes the parsers. What they have learnt, and any crash, stays in build/fuzz."""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.fuzz.seeds import seeds
from tests.oracles.program import Program

BUILD = Path(__file__).parent.parent.parent / "build"


def survives(parser: str, seconds: int) -> bool:
    command: list[str | Path] = [
        BUILD / "debug/bin/fuzzer",
        BUILD / "fuzz" / parser,
        f"-max_total_time={seconds}",
        "-timeout=20",
        "-rss_limit_mb=3000",
        f"-artifact_prefix={BUILD}/fuzz/{parser}-",
    ]
    environment = os.environ | {
        "SEULA_PARSER": parser,
        "SEULA_MEMORY_MIB": "128",
        "ASAN_OPTIONS": "detect_leaks=0",
    }
    done = subprocess.run(
        command, env=environment, capture_output=True, text=True, errors="replace", check=False
    )
    (BUILD / "fuzz" / f"{parser}.log").write_text(done.stderr)
    print(
        parser,
        *re.findall(r"^(?:Done \d+ runs|SUMMARY|Test unit|.*runtime error).*", done.stderr, re.MULTILINE),
        flush=True,
    )
    return done.returncode == 0


def main() -> None:
    arguments = argparse.ArgumentParser(prog="./dev fuzz", description=__doc__)
    arguments.add_argument("seconds", nargs="?", type=int, default=60, help="for each parser")
    arguments.add_argument("parsers", nargs="*", help="default: all")
    asked = arguments.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        found = list(seeds(Program(Path(folder))))
    for number, (parser, content) in enumerate(found):
        (BUILD / "fuzz" / parser).mkdir(parents=True, exist_ok=True)
        (BUILD / "fuzz" / parser / f"seed-{number}").write_bytes(content)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        outcomes = list(
            pool.map(lambda parser: survives(parser, asked.seconds), asked.parsers or dict(found))
        )
    sys.exit(not all(outcomes))


main()
