"""The ONNX standard's own node tests, for the operators that the manual lists as supported."""

import re
import warnings
from collections import defaultdict

import numpy as np
import onnx
import pytest
from onnx import helper, numpy_helper
from onnx.backend.test.case.node import collect_testcases

from tests.oracles.program import ROOT, RefusedError

MANUAL = (ROOT / "docs/inputs.md").read_text()
TABLE = MANUAL[MANUAL.index("| group | operators |") :].split("\n\n")[0]
SUPPORTED = set(re.findall(r"\b[A-Z]\w+", " ".join(line.split("|")[2] for line in TABLE.splitlines())))
# Their forms that Seula does not compute. It has to say so, and never give another result.
REFUSED = re.compile(
    "attention.*(past|softcap|nonpad|padded_kv|window|mask.*causal|causal.*mask)|averagepool.*dilations|training"
    "|convtranspose_(output_shape|kernel_shape|autopad_same)|blocked|gemm_high_rank|negative_pad|reduce_prod"
    "|resize.*(nearest|align_corners|n0p5|symmetric|tf_crop|antialias|pytorch_half_pixel)"
)

with warnings.catch_warnings():
    warnings.simplefilter("ignore")
    CASES = defaultdict(list)
    for case in collect_testcases():
        nodes, (inputs, outputs) = case.model.graph.node, case.data_sets[0]
        usable = all(isinstance(each, np.ndarray | np.generic) for each in [*inputs, outputs[0]])
        if (
            len(nodes) == 1
            and nodes[0].op_type in SUPPORTED
            and usable
            and inputs
            and inputs[0].size
            and outputs[0].size
        ):
            types = {each.dtype for each in [*inputs, outputs[0]]}
            if (
                types <= {np.dtype(name) for name in ("f4", "i8", "i4", "?", "u1", "i1")}
                and np.isfinite(outputs[0]).all()
            ):
                CASES[nodes[0].op_type].append(case)


def as_classifier(case):
    """The node's first input is the sample if it holds floats, and its first output becomes the logits."""
    (inputs, outputs), graph = case.data_sets[0], case.model.graph
    names = [each.name for each in graph.input]
    takes_sample = (
        inputs[0].dtype == "f4" and np.isfinite(inputs[0]).all() and graph.node[0].op_type != "Range"
    )
    sample = inputs[0].reshape(1, -1) if takes_sample else np.zeros((1, 1), "f4")
    stored = dict(zip(names, inputs, strict=True)) | {
        "_shape": np.array(inputs[0].shape, "i8"),
        "_row": np.array([1, -1]),
    }
    nodes = [
        *graph.node,
        helper.make_node("Cast", [graph.output[0].name], ["_floats"], to=onnx.TensorProto.FLOAT),
        helper.make_node("Reshape", ["_floats", "_row"], ["_flat"]),
        helper.make_node("Concat", ["_flat", "_x"], ["_y"], axis=1),
    ]
    if takes_sample:
        del stored[names[0]]
        nodes.insert(0, helper.make_node("Reshape", ["_x", "_shape"], [names[0]]))
    x, y = (
        helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, sample.shape) for name in ("_x", "_y")
    )
    tensors = [numpy_helper.from_array(np.asarray(value), name) for name, value in stored.items()]
    opset = helper.make_opsetid("", max(case.model.opset_import[0].version, 7))
    return (
        helper.make_model(helper.make_graph(nodes, "case", [x], [y], tensors), opset_imports=[opset]),
        sample,
        outputs[0],
    )


@pytest.mark.parametrize("op", sorted(CASES))
def test_node(program, op):
    wrong = {}
    for case in CASES[op]:
        model, sample, expected = as_classifier(case)
        onnx.save(model, program.folder / "model.onnx")
        np.save(program.folder / "x.npy", np.concatenate([sample, sample]))
        try:
            logits = program.run("baseline", model={"path": "model.onnx"}, data={"path": "x.npy"}).logits()[1]
        except RefusedError as error:
            if not REFUSED.search(case.name):
                wrong[case.name] = str(error).strip().rpartition(".onnx: ")[2]
            continue
        given = np.array(logits[: -sample.size])
        if given.size != expected.size or not np.allclose(
            given, expected.ravel().astype("f4"), case.rtol, 1e-5
        ):
            wrong[case.name] = "another result"
    assert not wrong, "\n".join(f"{name}: {why}" for name, why in wrong.items())
