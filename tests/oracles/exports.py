"""Saves a PyTorch network in each format that Seula opens, and compares the logits."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import save_file
from torch import nn

from tests.oracles.program import Program, Section

Exporter = Callable[[nn.Module, torch.Tensor, Path], object]


def decomposed(network: nn.Module, x: torch.Tensor, path: Path) -> None:
    exported = torch.export.export(network, (x[:2],), dynamic_shapes=({0: torch.export.Dim.DYNAMIC},))
    torch.export.save(exported.run_decompositions(), path)


def checkpoint(network: nn.Module, _: torch.Tensor, path: Path) -> None:
    state = {f"module.{name}": tensor for name, tensor in network.state_dict().items()}
    torch.save({"epoch": 3, "best": np.float64(0.5), "state_dict": state, "folder": Path("runs")}, path)


# By the file's name.
EXPORTERS: dict[str, Exporter] = {
    "old.onnx": lambda network, x, path: torch.onnx.export(network, (x[:1],), path, dynamo=False),
    "new.onnx": lambda network, x, path: torch.onnx.export(network, (x[:1],), path, verbose=False),
    "traced.pt": lambda network, x, path: torch.jit.trace(network, x[:1], check_trace=False).save(path),  # type: ignore[no-untyped-call]
    "scripted.pt": lambda network, _, path: torch.jit.script(network).save(path),  # type: ignore[no-untyped-call]
    "exported.pt2": lambda network, x, path: torch.export.save(torch.export.export(network, (x[:1],)), path),
    "decomposed.pt2": decomposed,
    "weights.safetensors": lambda network, _, path: save_file(network.state_dict(), path),
    "checkpoint.pth": checkpoint,
}


def settled(network: nn.Module, x: torch.Tensor) -> nn.Module:
    """With no parameter at a value that hides a mistake, and norms that know the samples' statistics."""
    with torch.no_grad():
        for parameter in network.parameters():
            if parameter.std() < 1e-5:
                parameter.add_(0.05 * torch.randn_like(parameter))
        for module in network.modules():
            if isinstance(module, nn.BatchNorm2d):
                module.momentum = 1.0
        network.train()(x)
    return network.eval()


def saved(program: Program, network: nn.Module, x: torch.Tensor, name: str) -> dict[str, Section]:
    """The sections of a campaign on both."""
    EXPORTERS[name](network, x, program.folder / name)
    np.savez(program.folder / "data.npz", x=x.numpy())
    return {"model": {"path": name}, "data": {"path": "data.npz"}}


def logit_error(program: Program, inputs: dict[str, Section], network: nn.Module, x: torch.Tensor) -> float:
    """Relative to the largest logit."""
    with torch.no_grad():
        expected = network(x).numpy()
    logits = np.array(program.run("baseline", **inputs).logits())
    return float(np.abs(logits - expected).max() / np.abs(expected).max())


def failures_by_engine(program: Program, inputs: dict[str, Section], trials: int) -> list[list[str]]:
    """For the same high flips, whether each fails on the fast and on the reference engine."""
    faults = {"targets": ["weights", "biases", "norms"], "bits": [22, 25, 27, 30, 31]}
    runs = (
        program.run("resiliency", "--engine", engine, **inputs, faults=faults, study={"trials": trials})
        for engine in ("fast", "reference")
    )
    return [[row["failures"] for row in campaign.table("faults")] for campaign in runs]
