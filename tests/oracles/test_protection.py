"""Protected campaigns against NumPy and PyTorch, and exported masks against a C compiler."""

import ast
import json
import subprocess

import numpy as np
import pytest
import torch
from torch import nn

from tests.oracles.exports import saved

SAMPLES = 200
PRINT_MASKS = r"""#include <stdio.h>
int main(void) {
  for (int n = 0; n < SEULA_MASK_COUNT; ++n)
    printf("%s 0x%02X\n", seula_masks[n].parameter, (unsigned)seula_masks[n].mask);
}
"""


@pytest.fixture
def network():
    torch.manual_seed(1)
    layers = nn.Linear(12, 24), nn.ReLU(), nn.Linear(24, 16), nn.ReLU(), nn.Linear(16, 5, bias=False)
    return nn.Sequential(*layers).eval().requires_grad_(False)


def hamming_decoded(words, checks):
    """(12,8), with the parity bits at the positions 1, 2, 4 and 8."""
    positions = np.array([3, 5, 6, 7, 9, 10, 11, 12])
    syndrome = checks ^ np.bitwise_xor.reduce(positions * (words[:, None] >> np.arange(8) & 1), 1)
    return words ^ (syndrome[:, None] == positions) @ (1 << np.arange(8)), syndrome


def read_back(code, stored, flips, check_flips):
    words = stored ^ flips
    if code == "hamming":
        return hamming_decoded(words, hamming_decoded(stored, 0)[1] ^ check_flips)[0]
    if code == "parity":
        return np.where((np.bitwise_count(flips) + check_flips) % 2, 0, words)
    second, third = stored ^ check_flips & 0xFF, stored ^ check_flips >> 8
    return words & second | words & third | second & third


@pytest.mark.parametrize("code", ["hamming", "parity", "tmr"])
def test_a_protected_sweep_fails_as_numpy_decodes_it(program, network, code):
    x = torch.randn(SAMPLES, 12)
    sweep = program.run(
        "ber-sweep",
        **saved(program, network, x, "exported.pt2"),
        faults={"format": "int8"},
        protection={"code": code},
        study={"ber": 0.1, "draws": 5},
    )

    def answers(rows):
        weights = {}
        for name, tensor in ((name, each) for name, each in network.named_parameters() if "weight" in name):
            scale = tensor.abs().max() / 127
            flips, check_flips = np.zeros(tensor.shape, int), np.zeros(tensor.numel(), int)
            for row in rows:
                index = ast.literal_eval(row["index"])
                if row["parameter"] == name:
                    flips[index] |= int(row["mask"], 16)
                elif row["parameter"] == f"{name}.check":
                    check_flips[index[0]] |= 1 << index[1]
            words = read_back(
                code, (tensor / scale).round().long().numpy().ravel() & 0xFF, flips.ravel(), check_flips
            )
            weights[name] = torch.from_numpy(words.astype(np.int8)).view(tensor.shape) * scale
        return torch.func.functional_call(network, weights, x).argmax(1)

    faults = sweep.table("faults")
    expected = [
        int((answers([row for row in faults if row["draw"] == str(draw)]) != answers([])).sum())
        for draw in range(5)
    ]
    assert [int(row["failures"]) for row in sweep.table("draws")] == expected
    assert sum(expected) > 0


@pytest.mark.parametrize("engine", ["fast", "reference"])
def test_range_restriction_is_pytorchs_clamp(program, network, engine):
    x = torch.randn(100, 12)
    campaign = program.run(
        "resiliency",
        "--engine",
        engine,
        **saved(program, network, x, "exported.pt2"),
        faults={"bits": [29, 30, 31]},
        protection={"activations": "clamp"},
        study={"trials": 400},
    )
    tops = {end: network[: end + 1](x).max() for end in (1, 3)}
    for end, top in tops.items():
        network[end].register_forward_hook(lambda _, __, output, top=top: output.clamp(0, top))
    for row in campaign.table("faults"):
        weight = network.get_parameter(row["parameter"]).clone()
        weight[ast.literal_eval(row["index"])] = float(np.uint32(int(row["word_after"], 16)).view(np.float32))
        sample = x[int(row["sample"])]
        logits = torch.func.functional_call(network, {row["parameter"]: weight}, sample)
        assert (row["failures"] == "1") == bool(
            not logits.isfinite().all() or logits.argmax() != network(sample).argmax()
        )


def test_the_header_compiles_to_the_masks_of_the_json_whatever_their_names(program, network):
    named = nn.Sequential()
    for name, layer in zip(['a"b\\', "r1", "*/ ??/", "r2", "层"], network, strict=True):
        named.add_module(name, layer)
    campaign = program.run(
        "protection",
        **saved(program, named.eval(), torch.randn(SAMPLES, 12), "old.onnx"),
        study={"search": "best", "draws": 2},
    )
    source = program.folder / "main.c"
    source.write_text(f'#include "{campaign.saved("h").name}"\n{PRINT_MASKS}')
    subprocess.run(["cc", "-std=c99", "-Wall", "-Werror", source, "-o", program.folder / "main"], check=True)
    printed = subprocess.check_output(program.folder / "main", text=True).splitlines()
    masks = json.loads(campaign.saved("json").read_text())["masks"]
    assert printed == [f"{name} {mask}" for name, mask in masks.items()]
    assert list(masks.values()) == [row["mask"] for row in campaign.table("masks") if row["scheme"] == "best"]
