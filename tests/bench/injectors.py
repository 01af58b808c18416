"""The Python injectors. Each gives, for a flip, a network with that flip and no other."""

from collections.abc import Callable
from dataclasses import dataclass

import torch
from mrfi import MRFI, EasyConfig
from pytorchfi.core import fault_injection
from torch import nn

from tests.oracles import resnet20
from tests.oracles.resnet20 import weights_of

Network = Callable[[torch.Tensor], torch.Tensor]


@dataclass(frozen=True)
class Flip:
    layer: str
    index: tuple[int, ...]
    bit: int


def toggle(weight: torch.Tensor, flip: Flip) -> None:
    weight.view(torch.int32)[flip.index] ^= 1 << flip.bit if flip.bit < 31 else -(1 << 31)


class Injector:
    layout = torch.contiguous_format

    def __init__(self) -> None:
        self.model = resnet20.network()

    def inject(self, flip: Flip) -> Network:
        raise NotImplementedError


class HandWrittenLoop(Injector):
    """Writes the weight in place and runs channels-last."""

    layout = torch.channels_last

    def __init__(self) -> None:
        super().__init__()
        self.model.to(memory_format=self.layout)  # type: ignore[call-overload]
        self.weights = weights_of(self.model)
        self.current: Flip | None = None

    def inject(self, flip: Flip) -> Network:
        for each in filter(None, (self.current, flip)):
            toggle(self.weights[each.layer], each)
        self.current = flip
        return self.model


class Mrfi(Injector):
    """Only the faulty layer's injector is enabled."""

    def __init__(self) -> None:
        super().__init__()
        injection = {
            "type": "weight",
            "module_type": ["Conv2d", "Linear"],
            "enabled": False,
            "selector": {"method": "FixPosition", "position": 0},
            "error_mode": {"method": "FloatFixedBitFlip", "bit": 0},
        }
        self.wrapped: Network = MRFI(self.model, EasyConfig({"faultinject": [injection]}))
        self.weights = weights_of(self.model)
        self.configs = {
            name: vars(self.model.get_submodule(name))["FI_config"].weights[0] for name in self.weights
        }
        self.current: str | None = None

    def inject(self, flip: Flip) -> Network:
        if self.current is not None:  # a disabled injector leaves its last fault in the weight
            self.configs[self.current].enabled = False
            self.weights[self.current].copy_(self.configs[self.current].weight_copy)
        self.current = flip.layer
        config = self.configs[flip.layer]
        config.enabled = True
        config.selector.args.position = list(flip.index)
        config.error_mode.args.bit = flip.bit
        return self.wrapped


class PyTorchFi(Injector):
    def __init__(self) -> None:
        super().__init__()
        self.layers = list(weights_of(self.model))
        self.tool = fault_injection(self.model, 1, [3, 32, 32], [nn.Conv2d, nn.Linear])

    def inject(self, flip: Flip) -> Network:
        def flipped(weight: torch.Tensor, index: tuple[int, ...]) -> torch.Tensor:
            value = weight[index].clone()
            toggle(value.view(1), Flip(flip.layer, (0,), flip.bit))
            return value

        k, dim1, dim2, dim3 = ([position] for position in (*flip.index, None, None)[:4])
        faulty: Network = self.tool.declare_weight_fi(
            function=flipped, layer_num=[self.layers.index(flip.layer)], k=k, dim1=dim1, dim2=dim2, dim3=dim3
        )
        return faulty
