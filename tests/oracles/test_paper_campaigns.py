"""The manual's campaign files for the papers' networks run, on random weights and a few random images."""

import tomllib

import numpy as np
import pytest
import torch
from PIL import Image
from torchvision import models

from tests.oracles.exports import settled
from tests.oracles.program import ROOT

# Flips of the sign, so that a few trials give errors.
SMALL_SUPERVISOR = {"study": {"rows": 80, "folds": 2, "epochs": 1, "budget": 400}, "faults": {"bits": [15]}}


def run_smaller(program, name, **smaller):
    sections = tomllib.loads((ROOT / "docs/papers" / name).read_text())
    for section, keys in smaller.items():
        sections[section] = sections.get(section, {}) | keys
    return program.run(sections.pop("kind"), **sections)


def save_weights(program, name, size):
    torch.save(
        settled(models.get_model(name), torch.randn(4, 3, size, size)).state_dict(),
        program.folder / f"{name}.pth",
    )


def write_cifar(path, labels):
    records = np.random.default_rng(1).integers(256, size=(len(labels), 3073), dtype=np.uint8)
    records[:, 0] = labels
    records.tofile(path)


@pytest.mark.parametrize("name", ["resnet50", "efficientnet_v2_s"])
def test_a_supervisor_for_imagenet(program, name):
    save_weights(program, name, 64)
    folder = program.folder / "imagenet/val"
    folder.mkdir(parents=True)
    for number, pixels in enumerate(
        np.random.default_rng(1).integers(256, size=(20, 80, 90, 3), dtype=np.uint8)
    ):
        Image.fromarray(pixels).save(folder / f"{number}.png")  # without labels, every answer is right
    campaign = run_smaller(
        program, f"esupnnet/{name}.toml", **SMALL_SUPERVISOR, data={"resize": 72, "crop": 64}
    )
    assert campaign.summary["parameters"] == 1000 * 250 + 250 + 250 * 100 + 100 + 100 + 1
    assert "too few images a class" in campaign.result["caveats"][0]


@pytest.mark.parametrize("name", ["mobilenet_v3_small", "shufflenet_v2_x2_0", "mnasnet1_3"])
def test_fine_tuning_and_a_supervisor_for_cifar(program, name):
    save_weights(program, name, 40)
    write_cifar(program.folder / "cifar10-train.bin", np.arange(30) % 10)
    run_smaller(program, f"esupnnet/{name}-fine-tune.toml", study={"epochs": 1}, data={"resize": 40})
    images = program.folder / "test_batch.bin"
    write_cifar(images, np.zeros(20))
    answers = program.run(
        "baseline", model={"path": f"{name}-cifar10.safetensors"}, data={"path": images}
    ).logits()
    write_cifar(images, np.argmax(answers, 1))
    assert run_smaller(program, f"esupnnet/{name}.toml", **SMALL_SUPERVISOR).summary["parameters"] == 17_321


def test_fine_tuning_and_protection_of_resnet18(program):
    save_weights(program, "resnet18", 32)
    for name in "cifar10-train.bin", "test_batch.bin":
        write_cifar(program.folder / name, np.arange(20) % 10)
    run_smaller(program, "bit-protection/resnet18-fine-tune.toml", study={"epochs": 1})
    smaller = {
        "study": {"episodes": 2, "draws": 1, "search_draws": 2, "ber": [0.1, 0.2], "loss": 0},
        "faults": {"layers": ["conv1", "fc"]},
    }
    schemes = run_smaller(program, "bit-protection/resnet18.toml", **smaller).table("schemes")
    assert {"none", "msb", "top-k", "hamming", "agent", "best"} <= {row["scheme"] for row in schemes}
