"""Benchmarks and long replications. Run them while nothing else does."""

import argparse
import os
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tests.bench import (
    documents,
    guided,
    kills,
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
from tests.bench.networks import NETWORKS
from tests.oracles.program import REFERENCE, Program

BENCHMARKS: dict[str, Callable[[Program], None]] = {
    "peers": peers.run,
    **{f"peers-{name}": partial(peers.run, names=[name]) for name in NETWORKS},
    "guided": guided.run,
    "engine": scale.engine_alone,
    "scaling": scale.scaling,
    "sweep": sweep.run,
    "published": published.run,
    "scale": scale.run,
    "window": window.run,
    "inspector": window.clicks,
    "pretrained": models.pretrained,
    "supervisor": supervisor.run,
    "supervisor-imagenet": supervisor.thousand_classes,
    "protection": protection.run,
    "protection-mlp": protection.mlp,
    "near-threshold": near_threshold.run,
    "tuning": near_threshold.tuning,
    "programs": programs.run,
    "injection": programs.injection,
    "safety": documents.safety,
    "report": documents.report,
    "database": documents.large_database,
    "lessons": documents.lessons,
    "kills": kills.run,
    "soak": window.soak,
    "formats": models.formats,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(BENCHMARKS)}; default: all")
    names = parser.parse_args().names or [name for name in BENCHMARKS if not name.startswith("peers-")]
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
