"""Every code of the narrow number formats, against ml_dtypes and NumPy."""

import csv

import ml_dtypes
import numpy as np
import onnx
import pytest
from onnx import helper, numpy_helper

FLOATS = {
    "fp16": np.float16,
    "bf16": ml_dtypes.bfloat16,
    "fp8-e4m3": ml_dtypes.float8_e4m3fn,
    "fp8-e5m2": ml_dtypes.float8_e5m2,
}
# The oracle's type, and what one step is worth.
INTEGERS = {"int4": (ml_dtypes.int4, 0.375), "int8": (np.int8, 0.375), "q6.10": (np.int16, 2.0**-10)}


def all_values(name):
    """By code."""
    dtype, step = INTEGERS.get(name, (FLOATS.get(name), 1))
    codes = np.arange(16 if name == "int4" else 256 ** np.dtype(dtype).itemsize)
    with np.errstate(invalid="ignore"):
        return codes.astype(f"u{np.dtype(dtype).itemsize}").view(dtype).astype(np.float32) * np.float32(step)


def inputs_with_weights(program, name, weights):
    """A linear layer on unit vectors, whose logits are thus its weights as Seula holds them."""
    matrix = weights.reshape(-1, 16).astype(np.float32)
    x = helper.make_tensor_value_info("x", onnx.TensorProto.FLOAT, ["batch", len(matrix)])
    y = helper.make_tensor_value_info("y", onnx.TensorProto.FLOAT, ["batch", 16])
    nodes, stored = [helper.make_node("MatMul", ["x", "w"], ["y"])], [numpy_helper.from_array(matrix, "w")]
    onnx.save(
        helper.make_model(helper.make_graph(nodes, "table", [x], [y], stored)), program.folder / "model.onnx"
    )
    np.savez_compressed(program.folder / "data.npz", x=np.eye(len(matrix), dtype=np.float32))
    return {"model": {"path": "model.onnx"}, "data": {"path": "data.npz"}, "faults": {"format": name}}


def replay_masks(program, inputs, masks):
    rows = [("w", element, 0, 0, hex(mask), number) for number, (element, mask) in enumerate(masks)]
    listed = program.fault_list(["layer", "index", "bit", "sample", "mask", "fault_set"], rows)
    return program.run("replay", **inputs | {"faults": inputs["faults"] | {"list": listed}})


@pytest.mark.parametrize("name", [*FLOATS, *INTEGERS])
def test_every_code_round_trips(program, name):
    values = all_values(name)
    # No weight converts to a NaN or an infinity, nor to the lowest code of a symmetric scale.
    storable = np.isfinite(values) & ((values > values.min()) | (name not in ("int4", "int8")))
    inputs = inputs_with_weights(program, name, np.where(storable, values, 0))
    decoded = np.array(program.run("baseline", **inputs).logits(), np.float32).ravel()
    np.testing.assert_array_equal(decoded[storable], values[storable])
    rows = replay_masks(program, inputs, [(code, 0) for code in range(len(values))]).table("faults")
    encoded = np.array([int(row["word_before"], 16) for row in rows])
    np.testing.assert_array_equal(encoded[storable], np.flatnonzero(storable))

    others = np.flatnonzero(~storable)  # these are written over the zero in the first weight
    if len(others) == 0:
        return
    campaign = replay_masks(program, inputs, [(0, code) for code in others])
    assert [row["non_finite"] == "1" for row in campaign.table("faults")] == list(
        ~np.isfinite(values[others])
    )
    if name in INTEGERS:
        program.call(
            "figure", str(campaign.result["id"]), "inspector", "-o", str(program.folder / "plot.csv")
        )
        with (program.folder / "plot.csv").open() as file:
            faulty = next(row for row in csv.DictReader(file) if row["series"] == "Faulty")
        assert float(faulty["Logit"]) == values[others[0]]


@pytest.mark.parametrize("name", FLOATS)
def test_conversion_rounds_to_even_and_saturates(program, name):
    values = np.unique(all_values(name)[np.isfinite(all_values(name))]).astype(np.float64)
    halfway = ((values[1:] + values[:-1]) / 2).astype(np.float32)
    wanted = np.random.default_rng(1).choice(
        [*halfway, *np.nextafter(halfway, 0), *np.nextafter(halfway, np.inf)], 4096
    )
    wanted[:2] = [3.4e38, -3.4e38]
    baseline = program.run("baseline", **inputs_with_weights(program, name, wanted))
    expected = wanted.clip(values[0], values[-1]).astype(FLOATS[name]).astype(np.float32)
    np.testing.assert_array_equal(np.array(baseline.logits(), np.float32).ravel(), expected)
    assert baseline.summary["saturated"] == 2
