"""Seula beside the Python injectors on ResNet-20, on the same FP32 flips and images."""

import ast
import os
import random
import time
from collections.abc import Sequence

import numpy as np
import torch

from tests.bench.injectors import Flip, HandWrittenLoop, Injector, Mrfi, PyTorchFi
from tests.bench.markdown import print_header, print_row
from tests.oracles import resnet20
from tests.oracles.program import Campaign, Program

TOOLS = {"MRFI": Mrfi, "PyTorchFI": PyTorchFi}
INJECTORS = {**TOOLS, "hand-written loop": HandWrittenLoop}
# A peer runs the whole network whatever the fault, so its rate shows in the first of the single trials.
PEER_SINGLE_TRIALS = 10_000

Work = Sequence[tuple[Flip, slice]]


def uniform_flips(count: int) -> list[Flip]:
    weights, draw = resnet20.weights_of(resnet20.network()), random.Random(1)
    layers = draw.choices(list(weights), [weight.numel() for weight in weights.values()], k=count)
    return [
        Flip(name, tuple(map(draw.randrange, weights[name].shape)), draw.randrange(32)) for name in layers
    ]


def time_peer(injector: Injector, work: Work, images: torch.Tensor, batch: int) -> tuple[float, list[int]]:
    """Trials a second, and each fault's changed answers. Loading and the fault-free pass are not counted."""
    fault_free = resnet20.network()(images).argmax(1)
    images = images.contiguous(memory_format=injector.layout)
    changed, trials = [], 0
    start = time.perf_counter()
    for flip, samples in work:
        network = injector.inject(flip)
        answers = torch.cat([network(part).argmax(1) for part in torch.split(images[samples], batch)])
        changed.append(int((answers != fault_free[samples]).sum()))
        trials += len(answers)
    return trials / (time.perf_counter() - start), changed


def compare(campaign: Campaign, work: Work, images: torch.Tensor, batches: list[int]) -> None:
    ours = campaign.summary["trials"] / campaign.wall_seconds
    counts = np.array([int(row["top1_changed"]) for row in campaign.table("faults")[: len(work)]])
    print_header("injector", "trials/s", "Seula's lead", "threads, batch", "faults with the same count")
    print_row("Seula", f"{ours:,.0f}", "", "", "")
    rates = {}
    for name, make in INJECTORS.items():
        injector, trial_run = make(), {}
        for threads in {1, len(os.sched_getaffinity(0))}:
            torch.set_num_threads(threads)
            for batch in batches:
                trial_run[threads, batch] = time_peer(injector, work[: len(work) // 100], images, batch)[0]
        threads, batch = max(trial_run, key=lambda setting: trial_run[setting])
        torch.set_num_threads(threads)
        rates[name], changed = time_peer(injector, work, images, batch)
        agreeing = (counts == changed).sum()
        lead = f"{ours / rates[name]:.1f}x"
        print_row(name, f"{rates[name]:,.0f}", lead, f"{threads}, {batch}", f"{agreeing:,} of {len(work):,}")
    print(f"\nAgainst the faster tool: {ours / max(rates[name] for name in TOOLS):.1f}x", flush=True)


def run(program: Program) -> None:
    torch.set_grad_enabled(False)
    print(f"PyTorch {torch.__version__}\n\nMany images a fault: 400 faults on 500 images")
    flips = uniform_flips(400)
    listed = program.fault_list(
        ["layer", "index", "bit"], [(each.layer, each.index, each.bit) for each in flips]
    )
    many = program.run("replay", model=resnet20.MODEL, data=resnet20.data(500), faults={"list": listed})
    compare(many, [(flip, slice(None)) for flip in flips], resnet20.images(500), [25, 50, 125, 250])

    print("\nA new fault for each trial: 100,000 trials over 1,000 images")
    single = program.run(
        "resiliency", model=resnet20.MODEL, data=resnet20.data(1000), study={"trials": 100_000}
    )
    work = [
        (
            Flip(row["layer"], ast.literal_eval(row["index"]), int(row["bit"])),
            slice(int(row["sample"]), int(row["sample"]) + 1),
        )
        for row in single.table("faults")[:PEER_SINGLE_TRIALS]
    ]
    compare(single, work, resnet20.images(1000), [1])
