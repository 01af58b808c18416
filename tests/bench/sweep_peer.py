"""Runs a sweep's draws in one Python injector, and prints JSON. FaultForge has an interpreter of its own.

usage: python -m tests.bench.sweep_peer TOOL FLIPS.npz IMAGES
"""

import json
import os
import sys
import time
from collections.abc import Callable

import numpy as np
import numpy.typing as npt
import torch
from torch import nn

from tests.oracles import resnet20

Network = Callable[[torch.Tensor], torch.Tensor]
# A row for each flip: the layer's position, the row-major element, the bit.
Flips = npt.NDArray[np.int64]
Injector = Callable[[Flips], Network]


def mrfi_injector(model: nn.Module) -> Injector:
    from mrfi import MRFI, EasyConfig

    injection = {
        "type": "weight",
        "module_type": ["Conv2d", "Linear"],
        "enabled": True,
        "selector": {"method": "FixPositions", "positions": []},
        "error_mode": {"method": "FloatFixedBitFlip", "bit": []},
    }
    wrapped: Network = MRFI(model, EasyConfig({"faultinject": [injection]}))
    weights = resnet20.weights_of(model)
    originals = [weight.clone() for weight in weights.values()]
    configs = [vars(model.get_submodule(name))["FI_config"].weights[0] for name in weights]

    def inject(flips: Flips) -> Network:
        for layer, (config, weight) in enumerate(zip(configs, weights.values(), strict=True)):
            weight.copy_(originals[layer])  # a disabled injector leaves its last faults in the weight
            own = flips[flips[:, 0] == layer]
            config.enabled = len(own) > 0
            config.selector.args.positions = own[:, 1]
            config.error_mode.args.bit = own[:, 2]
        return wrapped

    return inject


def faultforge_injector(model: nn.Module) -> Injector:
    """Flips the weights in place, and back again, which is its fastest way."""
    from faultforge import BitFlip, tensor_list_faults

    weights = list(resnet20.weights_of(model).values())
    firsts = np.cumsum([0, *(weight.numel() for weight in weights)])
    # FaultForge counts a tensor's elements column by column.
    orders = [np.arange(weight.numel()).reshape(weight.shape, order="F").ravel() for weight in weights]
    positions = np.concatenate([first + order for first, order in zip(firsts, orders, strict=False)])
    flip = BitFlip()
    present: list[tuple[BitFlip, int]] = []

    def inject(flips: Flips) -> Network:
        nonlocal present
        wanted = [
            (flip, bit) for bit in (positions[firsts[flips[:, 0]] + flips[:, 1]] * 32 + flips[:, 2]).tolist()
        ]
        tensor_list_faults(weights, present + wanted)
        present = wanted
        return model

    return inject


def correct_answers(inject: Injector, draws: list[Flips], count: int, batch: int) -> tuple[float, list[int]]:
    """The seconds of the loop alone, and each draw's right answers."""
    images, labels = torch.split(resnet20.images(count), batch), resnet20.labels(count)
    correct = []
    start = time.perf_counter()
    for flips in draws:
        network = inject(flips)
        logits = torch.cat([network(part) for part in images])
        correct.append(int(((logits.argmax(1) == labels) & logits.isfinite().all(1)).sum()))
    return time.perf_counter() - start, correct


def main(tool: str, path: str, count: int) -> None:
    torch.set_grad_enabled(False)
    inject = {"MRFI": mrfi_injector, "FaultForge": faultforge_injector}[tool](resnet20.network())
    saved = np.load(path)
    draws = np.split(saved["flips"], saved["ends"][:-1])
    tried = {}
    for threads in {1, len(os.sched_getaffinity(0))}:
        torch.set_num_threads(threads)
        for batch in (25, 50, 125, 250):
            tried[threads, batch] = correct_answers(inject, draws[:: len(draws) // 13], count, batch)[0]
    threads, batch = min(tried, key=lambda setting: tried[setting])
    torch.set_num_threads(threads)
    seconds, correct = correct_answers(inject, draws, count, batch)
    setting = f"PyTorch {torch.__version__}, {threads} threads, batch {batch}"
    json.dump({"seconds": seconds, "correct": correct, "setting": setting}, sys.stdout)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], int(sys.argv[3]))
