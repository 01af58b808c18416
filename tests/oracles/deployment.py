"""Joins a network and its exported supervisor, as the manual does."""

from pathlib import Path

import onnx
import onnxruntime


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
