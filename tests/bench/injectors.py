"""The Python injectors. Each gives, for a flip, a network with that flip and no other.

A tool is imported only where it is used, since no one environment has them all.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import torch
from torch import nn

from tests.bench.sweep_peer import faultforge_injector
from tests.oracles.resnet20 import weights_of

Network = Callable[[torch.Tensor], torch.Tensor]


@dataclass(frozen=True)
class Flip:
    layer: str
    index: tuple[int, ...]
    bit: int


def toggle(weight: torch.Tensor, flip: Flip) -> None:
    weight.view(torch.int32)[flip.index] ^= 1 << flip.bit if flip.bit < 31 else -(1 << 31)


def toggled_first(output: torch.Tensor, bit: int) -> None:
    """In each sample. Which number it is does not matter to a peer's time."""
    toggle(output, Flip("", (slice(None), *(0,) * (output.dim() - 1)), bit))  # type: ignore[arg-type]


class Injector:
    """A flip hits a layer's weight, or with `activations` the first number of its output."""

    layout = torch.contiguous_format

    def __init__(self, model: nn.Module, shape: list[int], activations: bool) -> None:
        self.model, self.shape, self.activations = model, shape, activations
        self.weights = weights_of(model)
        self.current: Flip | None = None
        self.set_up()

    def set_up(self) -> None:
        pass

    def inject(self, flip: Flip) -> Network:
        raise NotImplementedError


class HandWrittenLoop(Injector):
    """Writes the weight in place, or hooks the one layer, and runs channels-last."""

    layout = torch.channels_last

    def set_up(self) -> None:
        self.model.to(memory_format=self.layout)  # type: ignore[call-overload]
        self.hooks: list[torch.utils.hooks.RemovableHandle] = []

    def inject(self, flip: Flip) -> Network:
        if self.activations:
            for hook in self.hooks:
                hook.remove()
            layer = self.model.get_submodule(flip.layer)
            self.hooks = [layer.register_forward_hook(lambda _, __, output: toggled_first(output, flip.bit))]
            return self.model
        for each in filter(None, (self.current, flip)):
            toggle(self.weights[each.layer], each)
        self.current = flip
        return self.model


class Mrfi(Injector):
    """Only the faulty layer's injector is enabled."""

    def set_up(self) -> None:
        from mrfi import MRFI, EasyConfig

        injection = {
            "type": "activation_out" if self.activations else "weight",
            "module_type": ["Conv2d", "Linear"],
            "enabled": False,
            "selector": {"method": "FixPosition", "position": 0},
            "error_mode": {"method": "FloatFixedBitFlip", "bit": 0},
        }
        self.wrapped: Network = MRFI(self.model, EasyConfig({"faultinject": [injection]}))
        configs = {name: vars(self.model.get_submodule(name))["FI_config"] for name in self.weights}
        self.configs = {
            name: (each.activation_out if self.activations else each.weights)[0]
            for name, each in configs.items()
        }

    def inject(self, flip: Flip) -> Network:
        if self.current is not None:
            last = self.configs[self.current.layer]
            last.enabled = False
            if not self.activations:  # a disabled injector leaves its last fault in the weight
                self.weights[self.current.layer].copy_(last.weight_copy)
        self.current = flip
        config = self.configs[flip.layer]
        config.enabled = True
        config.selector.args.position = 0 if self.activations else list(flip.index)
        config.error_mode.args.bit = flip.bit
        return self.wrapped


class PyTorchFi(Injector):
    def set_up(self) -> None:
        from pytorchfi.core import fault_injection

        self.layers = list(self.weights)
        self.tool = fault_injection(self.model, 1, self.shape, [nn.Conv2d, nn.Linear])

    def inject(self, flip: Flip) -> Network:
        def flipped(weight: torch.Tensor, index: tuple[int, ...]) -> torch.Tensor:
            value = weight[index].clone()
            toggle(value.view(1), Flip(flip.layer, (0,), flip.bit))
            return value

        def hook(_: nn.Module, __: object, output: torch.Tensor) -> None:
            if self.tool.get_current_layer() % len(self.layers) == layer:
                toggled_first(output, flip.bit)
            self.tool.updateLayer()

        layer = self.layers.index(flip.layer)
        k, dim1, dim2, dim3 = ([position] for position in (*flip.index, None, None, None)[:4])
        faulty: Network = (
            self.tool.declare_neuron_fi(function=hook)
            if self.activations
            else self.tool.declare_weight_fi(
                function=flipped, layer_num=[layer], k=k, dim1=dim1, dim2=dim2, dim3=dim3
            )
        )
        return faulty


class FaultForge(Injector):
    """It has no faults in activations."""

    def set_up(self) -> None:
        self.write = faultforge_injector(self.model)

    def inject(self, flip: Flip) -> Network:
        element = np.ravel_multi_index(flip.index, self.weights[flip.layer].shape)
        return self.write(np.array([[list(self.weights).index(flip.layer), element, flip.bit]]))


LOOP = "loop"
INJECTORS = {"MRFI": Mrfi, "PyTorchFI": PyTorchFi, "FaultForge": FaultForge, LOOP: HandWrittenLoop}
