"""The reference ResNet-20 in PyTorch, with its data and its published campaign."""

import csv
from collections import OrderedDict

import numpy as np
import torch
from safetensors.torch import load_file
from torch import nn
from torch.nn import functional

from tests.oracles.program import REFERENCE, Campaign, Program, Section

MEAN = [0.4914, 0.4822, 0.4465]
STD = [0.2023, 0.1994, 0.2010]
IMAGES = REFERENCE / "cifar10/test_batch.bin"
MODEL: Section = {"path": REFERENCE / "resnet20/resnet20.onnx"}


def data(limit: int = 10_000) -> Section:
    return {"path": IMAGES, "mean": MEAN, "std": STD, "limit": limit}


def images(count: int) -> torch.Tensor:
    pixels = torch.from_numpy(np.fromfile(IMAGES, np.uint8).reshape(-1, 3073)[:count, 1:].copy())
    return (pixels.view(-1, 3, 32, 32) / 255 - torch.tensor(MEAN).view(3, 1, 1)) / torch.tensor(STD).view(
        3, 1, 1
    )


def labels(count: int) -> torch.Tensor:
    return torch.from_numpy(np.fromfile(IMAGES, np.uint8).reshape(-1, 3073)[:count, 0].astype(np.int64))


def weights_of(model: nn.Module) -> dict[str, torch.Tensor]:
    return {
        name: each.weight for name, each in model.named_modules() if isinstance(each, nn.Conv2d | nn.Linear)
    }


def published_faults() -> list[dict[str, str]]:
    with (REFERENCE / "resnet20/published-faults.csv").open() as file:
        return list(csv.DictReader(file))


def replay_published(program: Program, faults: list[dict[str, str]]) -> tuple[Campaign, list[int]]:
    """The campaign on all images, and for each fault how far its count is from the published one."""
    listed = program.fault_list(list(faults[0]), [list(fault.values()) for fault in faults])
    campaign = program.run("replay", model=MODEL, data=data(), faults={"list": listed})
    pairs = zip(campaign.table("faults"), faults, strict=True)
    return campaign, [abs(int(ours["top1_changed"]) - int(theirs["critical"])) for ours, theirs in pairs]


class Residual(nn.Module):
    """Where the width doubles, the shortcut takes every other pixel and adds empty channels."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.added = (outputs - inputs) // 2
        self.conv1 = nn.Conv2d(inputs, outputs, 3, outputs // inputs, 1, bias=False)
        self.bn1 = nn.BatchNorm2d(outputs)
        self.conv2 = nn.Conv2d(outputs, outputs, 3, 1, 1, bias=False)
        self.bn2 = nn.BatchNorm2d(outputs)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        branch: torch.Tensor = self.bn2(self.conv2(self.bn1(self.conv1(x)).relu_()))
        if self.added:
            x = functional.pad(x[..., ::2, ::2], (0, 0, 0, 0, self.added, self.added))
        return branch.add_(x).relu_()


def network() -> nn.Module:
    parts: OrderedDict[str, nn.Module] = OrderedDict(
        conv1=nn.Conv2d(3, 16, 3, 1, 1, bias=False), bn1=nn.BatchNorm2d(16), relu=nn.ReLU(inplace=True)
    )
    for stage, (inputs, width) in enumerate([(16, 16), (16, 32), (32, 64)], 1):
        parts[f"layer{stage}"] = nn.Sequential(*(Residual(each, width) for each in (inputs, width, width)))
    parts.update(pool=nn.AdaptiveAvgPool2d(1), flatten=nn.Flatten(), linear=nn.Linear(64, 10))
    model = nn.Sequential(parts)
    model.load_state_dict(load_file(REFERENCE / "resnet20/resnet20.safetensors"))
    return model.eval().requires_grad_(False)
