"""The bundled CNN and its images in PyTorch."""

import gzip

import numpy as np
import torch
from safetensors.torch import load_file

from tests.oracles import deployment
from tests.oracles.program import EXAMPLES

MODEL = {"path": EXAMPLES / "cnn.safetensors"}
FAULTS = {"format": "q6.10", "targets": ["weights", "biases"]}
IMAGES = EXAMPLES / "fashion-images-idx3-ubyte.gz"


def samples(count: int) -> tuple[torch.Tensor, torch.Tensor]:
    pixels = np.frombuffer(gzip.decompress(IMAGES.read_bytes()), np.uint8, offset=16).reshape(-1, 1, 28, 28)
    labels = gzip.decompress((EXAMPLES / "fashion-labels-idx1-ubyte.gz").read_bytes())[8:]
    return (torch.tensor(pixels[:count]) / 255 - 0.286) / 0.353, torch.tensor(list(labels[:count]))


def shapes() -> dict[str, tuple[int, ...]]:
    return {name: tuple(tensor.shape) for name, tensor in load_file(MODEL["path"]).items()}


def logits(images: torch.Tensor, *flips: tuple[str, int, int]) -> torch.Tensor:
    """In Q6.10. Each flip is a parameter, a row-major element and a bit."""
    words = {name: (tensor * 1024).round().short() for name, tensor in load_file(MODEL["path"]).items()}
    for parameter, element, bit in flips:
        words[parameter].numpy().view(np.uint16).reshape(-1)[element] ^= np.uint16(1 << bit)
    network = deployment.seulas_cnn({name: tensor / 1024 for name, tensor in words.items()})
    return torch.Tensor(network(images))
