"""QDQ models from ONNX Runtime's quantiser: their stored integers are the targets."""

import ast
import json

import numpy as np
import onnx
import onnxruntime
import pytest
import torch
from onnx import numpy_helper
from onnxruntime import quantization
from torch import nn


class Batches(quantization.CalibrationDataReader):
    def __init__(self, x):
        self.left = [{"x": x}]

    def get_next(self):
        return self.left.pop() if self.left else None


def logits_of(model, x):
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    return onnxruntime.InferenceSession(model.SerializeToString(), options).run(None, {"x": x})[0]


@pytest.mark.parametrize(("per_channel", "kind"), [(False, "uint8"), (True, "int8")])
def test_flips_hit_the_stored_integers(program, per_channel, kind):
    network = nn.Sequential(nn.Conv2d(2, 6, 3), nn.ReLU(), nn.Flatten(), nn.Linear(96, 5)).eval()
    x, path = (
        3 * np.random.default_rng(1).normal(size=(40, 2, 6, 6)).astype("f4"),
        program.folder / "model.onnx",
    )
    torch.onnx.export(
        network, (torch.tensor(x),), path, input_names=["x"], dynamic_axes={"x": {0: "n"}}, dynamo=False
    )
    weight_type = quantization.QuantType.QInt8 if kind == "int8" else quantization.QuantType.QUInt8
    quantization.quantize_static(
        path, path, Batches(x), per_channel=per_channel, weight_type=weight_type, activation_type=weight_type
    )
    np.save(program.folder / "x.npy", x)
    model, inputs = onnx.load(path), {"model": {"path": path}, "data": {"path": "x.npy"}}
    fault_free = logits_of(model, x)
    np.testing.assert_allclose(program.run("baseline", **inputs).logits(), fault_free, atol=1e-5)
    layers = json.loads(program.call("inspect", str(path), "--json"))["layers"]
    assert [(layer["role"], layer["format"]) for layer in layers] == [("weight", kind), ("bias", "int32")] * 2

    faults = {"targets": ["weights", "biases"], "bits": [6, 7, 14]}
    rows = program.run(
        "resiliency", **inputs, faults=faults, study={"trials": 300, "sampling": "cells"}
    ).table("faults")
    for row in rows:
        stored = next(each for each in model.graph.initializer if each.name == row["parameter"])
        original, index = numpy_helper.to_array(stored), ast.literal_eval(row["index"])
        words = original.view(f"u{original.itemsize}").copy()
        assert words[index] == int(row["word_before"], 16)
        words[index] ^= 1 << int(row["bit"])
        stored.CopyFrom(numpy_helper.from_array(words.view(original.dtype), stored.name))
        sample = int(row["sample"])
        assert int(row["failures"]) == (
            logits_of(model, x)[sample].argmax() != fault_free[sample].argmax()
        ), row
        stored.CopyFrom(numpy_helper.from_array(original, stored.name))
    assert sum(int(row["failures"]) for row in rows) > 5
