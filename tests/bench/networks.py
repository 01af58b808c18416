"""The networks of the wide benchmark, with trained weights and real images."""

import gzip
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
import timm
import torch
from PIL import Image
from safetensors.torch import load_file
from timm.data.config import resolve_model_data_config
from timm.data.transforms_factory import create_transform
from torch import nn

from tests.oracles import resnet20
from tests.oracles.program import EXAMPLES, REFERENCE


@dataclass(frozen=True)
class Work:
    """So many faults on all the images, or so many single trials over them."""

    count: int
    images: int


@dataclass(frozen=True)
class Network:
    title: str
    build: Callable[[], nn.Module]
    images: Callable[[nn.Module, int], torch.Tensor]
    many: Work = Work(200, 64)
    single: Work = Work(10_000, 64)
    batches: tuple[int, ...] = (2, 4, 8, 16)  # that a peer may choose from


def mlp() -> nn.Module:
    weights = load_file(EXAMPLES / "mlp.safetensors")
    parts: OrderedDict[str, nn.Module] = OrderedDict(flatten=nn.Flatten())
    for layer in range(1, 6):
        if layer > 1:
            parts[f"relu{layer}"] = nn.ReLU(inplace=True)
        outputs, inputs = weights[f"fc{layer}.weight"].shape
        parts[f"fc{layer}"] = nn.Linear(inputs, outputs)
    model = nn.Sequential(parts)
    model.load_state_dict(weights)
    return model.eval().requires_grad_(False)


def fashion_images(_: nn.Module, count: int) -> torch.Tensor:
    idx = gzip.decompress((EXAMPLES / "fashion-images-idx3-ubyte.gz").read_bytes())
    pixels = torch.from_numpy(np.frombuffer(idx, np.uint8, offset=16).copy()).view(-1, 1, 28, 28)
    return (pixels[:count] / 255 - 0.286) / 0.353


def pretrained(name: str) -> nn.Module:
    return timm.create_model(f"hf-hub:timm/{name}", pretrained=True).eval().requires_grad_(False)


def photos(model: nn.Module, count: int) -> torch.Tensor:
    config = resolve_model_data_config(model) | {"input_size": (3, 224, 224)}  # type: ignore[no-untyped-call]
    steps = create_transform(**config)
    files = sorted((REFERENCE / "imagenet-sample").glob("*/*"))[:count]
    return torch.stack([steps(Image.open(file).convert("RGB")) for file in files])


NETWORKS = {
    "mlp": Network("MLP", mlp, fashion_images, Work(4000, 500), Work(1_000_000, 1000), (125, 250, 500)),
    "resnet20": Network(
        "ResNet-20",
        resnet20.network,
        lambda _, count: resnet20.images(count),
        Work(400, 500),
        Work(100_000, 1000),
        (25, 50, 125, 250),
    ),
    "resnet18": Network("ResNet-18", partial(pretrained, "resnet18.a1_in1k"), photos),
    "resnet50": Network("ResNet-50", partial(pretrained, "resnet50.a1_in1k"), photos),
    "mobilenet": Network(
        "MobileNetV3-Small",
        partial(pretrained, "mobilenetv3_small_100.lamb_in1k"),
        photos,
        batches=(8, 16, 32, 64),
    ),
    "efficientnet": Network("EfficientNetV2-S", partial(pretrained, "efficientnetv2_rw_s.ra2_in1k"), photos),
    "vit": Network("ViT-Ti/16", partial(pretrained, "vit_tiny_patch16_224.augreg_in21k_ft_in1k"), photos),
}
