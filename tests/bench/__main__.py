"""Benchmarks and long replications. Run them while nothing else does."""

import argparse
import os
import tempfile
from pathlib import Path

from tests.bench import (
    models,
    near_threshold,
    peers,
    programs,
    protection,
    published,
    scale,
    supervisor,
    sweep,
    window,
)
from tests.oracles.program import REFERENCE, Program

BENCHMARKS = {
    "peers": peers.run,
    "sweep": sweep.run,
    "published": published.run,
    "scale": scale.run,
    "window": window.run,
    "pretrained": models.pretrained,
    "supervisor": supervisor.run,
    "supervisor-imagenet": supervisor.thousand_classes,
    "protection": protection.run,
    "protection-mlp": protection.mlp,
    "near-threshold": near_threshold.run,
    "tuning": near_threshold.tuning,
    "programs": programs.run,
    "injection": programs.injection,
    "formats": models.formats,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(BENCHMARKS)}; default: all")
    names = parser.parse_args().names or list(BENCHMARKS)
    if unknown := set(names) - set(BENCHMARKS):
        parser.error(f"no benchmark {', '.join(unknown)}")
    if not REFERENCE.exists():
        parser.error(f"the benchmarks need ResNet-20 and CIFAR-10 in {REFERENCE}; see docs/performance.md")
    print(f"{len(os.sched_getaffinity(0))} cores")
    for name in names:
        print(f"\n## {name}", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            BENCHMARKS[name](Program(Path(folder)))


main()
