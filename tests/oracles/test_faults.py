"""Number formats and flips against the same written directly in PyTorch."""

import ast
import random

import numpy as np
import pytest
import torch
from torch import nn

from tests.oracles.words import codec

SAMPLES = 60


def make_network():
    network = nn.Sequential(
        nn.Conv2d(2, 6, 3, padding=1, bias=False),
        nn.BatchNorm2d(6),
        nn.ReLU(),
        nn.Conv2d(6, 8, 3, stride=2),
        nn.ReLU(),
        nn.Flatten(),
        nn.Linear(72, 5),
    )
    for tensor in network[1].state_dict().values():
        if tensor.is_floating_point():
            tensor.uniform_(0.5, 1.5)
    return network.eval().requires_grad_(False)


@pytest.mark.parametrize("engine", ["fast", "reference"])
@pytest.mark.parametrize(
    "name", ["fp32", "fp16", "bf16", "fp8-e4m3", "fp8-e5m2", "int8", "int8-channel", "int4-channel", "q6.10"]
)
def test_flips_give_pytorchs_words_and_counts(program, name, engine):
    network, x = make_network(), 4 * torch.randn(SAMPLES, 2, 8, 8)
    torch.onnx.export(
        network, (x[:1],), program.folder / "model.onnx", dynamo=False, do_constant_folding=False
    )
    np.savez(program.folder / "data.npz", x=x.numpy())
    tensors = {key: tensor for key, tensor in network.state_dict().items() if tensor.is_floating_point()}
    stored = {key: codec(name, tensor) for key, tensor in tensors.items()}
    for key, (words, _, decode) in stored.items():
        tensors[key].copy_(decode(words))
    fault_free = network(x).argmax(1)

    draw = random.Random(1)
    flips = [
        (key, draw.randrange(words.numel()), bit)
        for key, (words, bits, _) in stored.items()
        for bit in [*range(bits), *[bits - 2] * 6]
    ]
    listed = program.fault_list(["layer", "index", "bit"], flips)
    faults = {"format": name, "targets": ["weights", "biases", "norms"], "list": listed}
    inputs = {"model": {"path": "model.onnx"}, "data": {"path": "data.npz"}, "faults": faults}
    rows = program.run("replay", "--engine", engine, **inputs).table("faults")

    for (key, element, bit), row in zip(flips, rows, strict=True):
        words, _, decode = stored[key]
        faulty = words.clone()
        faulty.view(-1)[element] ^= 1 << bit
        tensors[key].copy_(decode(faulty))
        logits = network(x)
        tensors[key].copy_(decode(words))
        index = ast.literal_eval(row["index"])
        assert (int(row["word_before"], 16), int(row["word_after"], 16)) == (words[index], faulty[index]), row
        assert int(row["non_finite"]) == (~logits.isfinite().all(1)).sum(), row
        assert int(row["top1_changed"]) == (logits.argmax(1) != fault_free).sum(), row
    assert sum(int(row["top1_changed"]) for row in rows) > SAMPLES
