"""Times one Python injector on one network, and prints JSON. FaultForge has an interpreter of its own.

usage: python -m tests.bench.peer TOOL NETWORK FOLDER
The folder has images.npz, and in works.json the flips of each kind of work.
"""

import json
import os
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch

from tests.bench.injectors import INJECTORS, Flip, Injector
from tests.bench.networks import NETWORKS

# A peer runs the whole network whatever the fault, so its rate shows in the first trials.
TRYING_SECONDS = 0.25
TIMED_SECONDS = 2.0

Flips = Sequence[tuple[Flip, slice]]


def timed(
    injector: Injector, flips: Flips, images: torch.Tensor, batch: int, seconds: float
) -> tuple[float, list[torch.Tensor]]:
    """Trials a second of the loop alone, and the answers under each fault that it came to."""
    answers = []
    start = time.perf_counter()
    for flip, samples in flips:
        network = injector.inject(flip)
        answers.append(torch.cat([network(part).argmax(1) for part in torch.split(images[samples], batch)]))
        if time.perf_counter() - start > seconds:
            break
    return sum(map(len, answers)) / (time.perf_counter() - start), answers


def fastest_setting(
    injector: Injector, flips: Flips, images: torch.Tensor, batches: Sequence[int]
) -> tuple[int, int]:
    """Threads and batch. One thread can win only on a single sample."""
    cores, rates = len(os.sched_getaffinity(0)), {}
    for threads, batch in {(cores, batch) for batch in batches} | ({(1, 1)} if 1 in batches else set()):
        torch.set_num_threads(threads)
        short = [(flip, slice(batch)) for flip, _ in flips]
        timed(injector, short, images, batch, 0)  # a new shape compiles its kernels
        # One injection serves all batches of a fault, so it is left out of the choice among them.
        if batch > 1:
            network, start, done = injector.inject(flips[0][0]), time.perf_counter(), 0
            while not done or time.perf_counter() - start < TRYING_SECONDS:
                done += len(network(images[:batch]))
            rates[threads, batch] = done / (time.perf_counter() - start)
        else:
            rates[threads, batch] = timed(injector, short, images, batch, TRYING_SECONDS)[0]
    return max(rates, key=lambda setting: rates[setting])


def main(tool: str, name: str, folder: Path) -> None:
    torch.set_grad_enabled(False)
    network, arrays = NETWORKS[name], np.load(folder / "images.npz")
    images, fault_free = torch.from_numpy(arrays["x"]), torch.from_numpy(arrays["y"])
    results: dict[str, Any] = {}
    settings: dict[bool, tuple[int, int]] = {}
    for title, work in json.loads((folder / "works.json").read_text()).items():
        if work["activations"] and tool == "FaultForge":
            continue
        injector = INJECTORS[tool](network.build(), list(images.shape[1:]), work["activations"])
        laid_out = images.contiguous(memory_format=injector.layout)
        flips = [
            (Flip(layer, tuple(index), bit), slice(*samples)) for layer, index, bit, samples in work["flips"]
        ]
        if work["many"] not in settings:
            settings[work["many"]] = fastest_setting(
                injector, flips, laid_out, network.batches if work["many"] else [1]
            )
        threads, batch = settings[work["many"]]
        torch.set_num_threads(threads)
        timed(injector, [(flips[0][0], slice(batch))], laid_out, batch, 0)
        rate, answers = timed(injector, flips, laid_out, batch, TIMED_SECONDS)
        changed = [
            int((own != fault_free[samples]).sum()) for own, (_, samples) in zip(answers, flips, strict=False)
        ]
        results[title] = {"rate": rate, "changed": changed}
    json.dump(results, sys.stdout)


main(sys.argv[1], sys.argv[2], Path(sys.argv[3]))
