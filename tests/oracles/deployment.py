"""Networks as ONNX files, and joined with their exported supervisors."""

from pathlib import Path

import onnx
import onnxruntime
import torch
from torch import nn


def seulas_cnn(weights: dict[str, torch.Tensor]) -> nn.Sequential:
    """With its parameters rounded to Q6.10."""
    layers: list[nn.Module] = []
    for inputs, outputs in (1, 16), (16, 32), (32, 64):
        layers += [nn.Conv2d(inputs, outputs, 3, padding=1), nn.ReLU(), nn.MaxPool2d(2)]
    network = nn.Sequential(*layers, nn.Flatten(), nn.Linear(576, 64), nn.ReLU(), nn.Linear(64, 10))
    names = [
        f"{layer}.{part}"
        for layer in ("conv1", "conv2", "conv3", "fc1", "fc2")
        for part in ("weight", "bias")
    ]
    for parameter, name in zip(network.requires_grad_(False).parameters(), names, strict=True):
        parameter.copy_((weights[name] * 1024).round() / 1024)
    return network.eval()


def export(network: nn.Module, x: torch.Tensor, path: Path) -> None:
    torch.onnx.export(network, (x,), path, dynamo=False, input_names=["x"], dynamic_axes={"x": {0: "batch"}})


def joined(network_file: Path, supervisor_file: Path) -> onnx.ModelProto:
    network, supervisor = onnx.load(network_file), onnx.load(supervisor_file)
    outputs = {node.name or node.output[0]: node.output[0] for node in network.graph.node}
    wires = [(outputs[each.doc_string], each.name) for each in supervisor.graph.input]
    opset = next(each.version for each in network.opset_import if not each.domain)
    supervisor = onnx.version_converter.convert_version(supervisor, opset)
    for source, name in wires:
        if source != name:
            network.graph.node.append(onnx.helper.make_node("Identity", [source], [name]))
    for part in "node", "initializer", "output":
        getattr(network.graph, part).extend(getattr(supervisor.graph, part))
    return network


def session(model: onnx.ModelProto) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(model.SerializeToString(), options)
