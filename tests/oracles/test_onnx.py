"""ONNX import against ONNX Runtime, and the fast engine against the reference engine on what it imports."""

import json

import numpy as np
import onnx
import onnxruntime
import pytest
import torch
import torchvision
from onnx import numpy_helper, parser
from torch import nn
from torch.nn.utils import prune

from tests.oracles.program import RefusedError

IMAGE = (4, 7, 8)
W = {"w": (6, 4, 3, 3), "b": (6,)}
CHANNELS = {"s": (4,), "b": (4,)}

# Nodes from x to y, the shapes of their random parameters, and the opset.
CASES = [
    ("y = Conv<pads=[1,0,2,1], strides=[2,1]>(x, w, b)", W, 13),
    ('y = Conv<auto_pad="SAME_UPPER", strides=[2,2]>(x, w)', W, 9),
    ('y = Conv<auto_pad="SAME_LOWER", strides=[2,3]>(x, w, b)', W, 22),
    ("y = Conv<dilations=[2,1], group=2, pads=[2,1,2,1]>(x, w)", {"w": (6, 2, 3, 3)}, 13),
    ("y = ConvTranspose<strides=[2,2], pads=[1,0,0,1], output_padding=[1,0]>(x, w)", {"w": (4, 3, 3, 3)}, 13),
    ("s = Constant<value_ints=[0,4,-1]>() r = Reshape(x, s) y = Conv(r, w)", {"w": (3, 4, 5)}, 14),
    ("y = MaxPool<kernel_shape=[3,3], strides=[2,2], ceil_mode=1, pads=[1,1,1,1]>(x)", {}, 19),
    ("y = MaxPool<kernel_shape=[3,2], strides=[2,3], ceil_mode=1, pads=[0,1,1,0]>(x)", {}, 19),
    ('y = MaxPool<kernel_shape=[2,2], strides=[2,2], auto_pad="SAME_UPPER">(x)', {}, 11),
    ("y = MaxPool<kernel_shape=[2,2], dilations=[2,3]>(x)", {}, 12),
    ("y = AveragePool<kernel_shape=[3,3], strides=[2,2], pads=[1,1,1,1]>(x)", {}, 11),
    ("y = AveragePool<kernel_shape=[3,3], pads=[0,1,2,0], count_include_pad=1>(x)", {}, 11),
    ("y = AveragePool<kernel_shape=[3,3], strides=[2,2], pads=[1,0,0,0], ceil_mode=1>(x)", {}, 19),
    ("a = GlobalAveragePool(x) m = GlobalMaxPool(x) y = Concat<axis=-3>(a, m)", {}, 13),
    ("y = InstanceNormalization<epsilon=0.01>(x, s, b)", CHANNELS, 13),
    ("y = GroupNormalization<num_groups=2>(x, s, b)", CHANNELS, 21),
    ("y = GroupNormalization<num_groups=2>(x, s, b)", {"s": (2,), "b": (2,)}, 18),
    ("y = LayerNormalization<axis=-2>(x, s, b)", {"s": (7, 8), "b": (7, 8)}, 17),
    ("y = LRN<size=3, alpha=0.5, beta=0.6, bias=2.0>(x)", {}, 13),
    ("f = Flatten(x) y = Gemm<alpha=0.5, beta=2.0>(f, w, b)", {"w": (224, 5), "b": (1, 5)}, 9),
    ("m = MatMul(x, w) y = Add(b, m)", {"w": (8, 3), "b": (3,)}, 13),
    ("a = LeakyRelu(x) b = Elu<alpha=0.3>(a) c = Selu(b) d = Softplus(c) y = Tanh(d)", {}, 13),
    ('a = Gelu<approximate="tanh">(x) b = Gelu(a) c = Mish(b) y = HardSwish(c)', {}, 20),
    ("a = HardSigmoid(x) b = Clip<min=0.3, max=0.6>(a) c = Log(b) y = PRelu(c, s)", {"s": (4, 1, 1)}, 9),
    (
        "h = Constant<value_float=1e30>() a = Mul(x, h) b = Mul(a, h) l = Constant<value_float=0.0>() "
        "c = Clip(b, l) y = Div(c, h)",
        {},
        13,
    ),
    ("a = Abs(x) b = Sqrt(a) c = Exp(b) d = Pow(c, x) e = Reciprocal(c) f = Neg(e) y = Sum(d, f, x)", {}, 13),
    ("a = Floor(x) b = Ceil(s) g = Greater(a, b) m = Min(x, s) y = Where(g, m, x)", {"s": (8,)}, 16),
    ("a = Softmax<axis=2>(x) y = Mul(a, x)", {}, 11),
    (
        "k = Constant<value_ints=[200]>() n = Cast<to=3>(k) w = Cast<to=7>(n) "
        "l = Constant<value_int=-51>() c = Clip(w, l) "
        "t = Constant<value_ints=[2]>() d = Div(c, t) f = Cast<to=1>(d) s = Sign(x) y = Mul(s, f)",
        {},
        13,
    ),
    (
        "s = Constant<value_float=0.05>() q = QuantizeLinear<output_dtype=3>(w, s) "
        "d = DequantizeLinear(q, s) y = Conv(x, d)",
        W,
        21,
    ),
    ("a = LogSoftmax<axis=1>(x) y = Sub(a, x)", {}, 13),
    ("a = Constant<value_ints=[-1,1]>() y = ReduceMean<keepdims=0>(x, a)", {}, 18),
    ("a = ReduceMax<axes=[2]>(x) b = ReduceSum<axes=[3]>(a) y = Squeeze<axes=[2,3]>(b)", {}, 11),
    ("y = Slice<starts=[1,-3], ends=[3,99], axes=[1,3]>(x)", {}, 9),
    (
        "s = Constant<value_ints=[-2]>() e = Constant<value_ints=[-99]>() a = Constant<value_ints=[3]>() "
        "t = Constant<value_ints=[-2]>() y = Slice(x, s, e, a, t)",
        {},
        13,
    ),
    ("a, b, c = Split<axis=2, num_outputs=3>(x) y = Concat<axis=2>(c, a)", {}, 18),
    ("i = Constant<value=int64[2,2] {0,-1,2,2}>() y = Gather<axis=1>(x, i)", {}, 13),
    ('y = Pad<mode="reflect", pads=[0,0,0,2,0,0,0,1]>(x)', {}, 9),
    ("y = Pad<pads=[0,1,1,0,0,2,-1,1], value=0.5>(x)", {}, 9),
    ("a = Transpose<perm=[0,2,3,1]>(x) b = Unsqueeze<axes=[-1,1]>(a) y = Dropout(b)", {}, 11),
]


class Shuffled(nn.Module):
    """Its export computes with shapes, the batch size among them."""

    def __init__(self):
        super().__init__()
        self.convolution = nn.Conv2d(3, 8, 3)
        self.linear = nn.Linear(8 * 4, 5)

    def forward(self, x):
        x = self.convolution(x)
        count, channels, height, width = x.shape
        x = x.view(count, 2, channels // 2, height, width).transpose(1, 2).reshape(count, -1, height, width)
        return self.linear(nn.functional.max_pool2d(x.relu(), 15).view(x.size(0), -1))


NETWORKS = {
    "shuffled": Shuffled,
    "mobilenet_v3": lambda: torchvision.models.mobilenet_v3_small(num_classes=7, width_mult=0.35),
    "shufflenet": lambda: torchvision.models.shufflenet_v2_x0_5(num_classes=7),
    "densenet": lambda: torchvision.models.DenseNet(8, (2, 2), 8, num_classes=7),
}


def text_model(nodes, parameters, opset):
    shape = ",".join(map(str, IMAGE))
    model = parser.parse_model(
        f'<ir_version: 10, opset_import: ["" : {opset}]> g (float[N,{shape}] x) => (float[N,M] z)'
        f"{{ {nodes} z = Flatten(y) }}"
    )
    random = np.random.default_rng(1)
    for name, size in parameters.items():
        model.graph.initializer.append(numpy_helper.from_array(random.normal(size=size).astype("f4"), name))
    return model


def check_logits(program, path, x):
    np.savez(program.folder / "data.npz", x=x)
    session = onnxruntime.InferenceSession(path)
    expected = session.run(None, {session.get_inputs()[0].name: x})[0]
    logits = program.run("baseline", model={"path": path}, data={"path": "data.npz"}).logits()
    np.testing.assert_allclose(logits, expected, rtol=0, atol=1e-4 * np.abs(expected).max())


@pytest.mark.parametrize(("nodes", "parameters", "opset"), CASES)
def test_operators(program, nodes, parameters, opset):
    onnx.save(text_model(nodes, parameters, opset), program.folder / "model.onnx")
    x = np.random.default_rng(2).normal(size=(3, *IMAGE)).astype("f4")
    check_logits(program, program.folder / "model.onnx", x)


def test_gemm_takes_any_rank_and_leaves_out_an_addend_of_no_weight(program):
    nodes = "n = Constant<value_float=-1.0>() c = Sqrt(n) y = Gemm<transA=1, beta=0.0>(x, w, c)"
    model = text_model(nodes, {"w": (IMAGE[-2], 5)}, 29)
    onnx.save(model, program.folder / "model.onnx")
    x = np.random.default_rng(2).normal(size=(3, *IMAGE)).astype("f4")
    np.savez(program.folder / "data.npz", x=x)
    logits = program.run("baseline", model={"path": "model.onnx"}, data={"path": "data.npz"}).logits()
    expected = x.swapaxes(-1, -2) @ numpy_helper.to_array(model.graph.initializer[0])
    np.testing.assert_allclose(logits, expected.reshape(3, -1), atol=1e-4)


def test_a_final_softmax_is_left_off_also_where_it_is_quantised(program):
    nodes = "f = Flatten(x) l = MatMul(f, w) p = Softmax(l) s = Constant<value_float=0.004>() "
    nodes += "q = QuantizeLinear(p, s) y = DequantizeLinear(q, s)"
    model = text_model(nodes, {"w": (224, 5)}, 13)
    model.graph.node.pop()
    model.graph.output[0].name = "y"
    onnx.save(model, program.folder / "model.onnx")
    x = np.random.default_rng(2).normal(size=(3, *IMAGE)).astype("f4")
    np.savez(program.folder / "data.npz", x=x, y=["1", "4", "0"])
    logits = program.run("baseline", model={"path": "model.onnx"}, data={"path": "data.npz"}).logits()
    np.testing.assert_allclose(
        logits, x.reshape(3, -1) @ numpy_helper.to_array(model.graph.initializer[0]), atol=1e-4
    )


@pytest.mark.parametrize("name", NETWORKS)
def test_exported_networks(program, name):
    network, x = NETWORKS[name](), torch.randn(16, 3, 32, 32)
    for _ in range(40):
        network(x)  # lets the norms learn their statistics, or every answer would be the same
    path = program.folder / "model.onnx"
    axes = {"x": {0: "batch"}}
    torch.onnx.export(network.eval(), (x,), path, input_names=["x"], dynamic_axes=axes, dynamo=False)
    check_logits(program, path, x.numpy())

    sections = {
        "model": {"path": path},
        "data": {"path": "data.npz"},
        "faults": {"targets": ["weights", "biases", "norms"]},
        "study": {"trials": 1500},
    }
    fast, slow = (program.run("resiliency", "--engine", each, **sections) for each in ("fast", "reference"))
    assert fast.summary["failures"] > 0
    assert fast.table("cells") == slow.table("cells")


def test_roles_are_found_in_pruned_layers_and_in_norms_without_an_operator(program):
    pruned = prune.l1_unstructured(nn.Conv2d(3, 4, 3), "weight", 0.5)
    network = nn.Sequential(
        pruned, nn.GroupNorm(2, 4), nn.Flatten(), nn.LayerNorm(16), nn.Linear(16, 3)
    ).eval()
    for parameter in network.parameters():
        nn.init.normal_(parameter)
    x, path = torch.randn(3, 3, 4, 4), program.folder / "model.onnx"
    torch.onnx.export(network, (x,), path, opset_version=13, do_constant_folding=False, dynamo=False)
    check_logits(program, path, x.numpy())
    layers = json.loads(program.call("inspect", str(path), "--json"))["layers"]
    assert {layer["parameter"]: layer["role"] for layer in layers} == {
        **dict.fromkeys(["0.weight_mask", "0.weight_orig", "4.weight"], "weight"),
        **dict.fromkeys(["0.bias", "4.bias"], "bias"),
        **dict.fromkeys(["1.weight", "1.bias", "3.weight", "3.bias"], "norm"),
    }


@pytest.mark.parametrize("opset", [6, onnx.defs.onnx_opset_version() + 1])
def test_opsets_whose_meaning_is_not_known_are_refused(program, opset):
    onnx.save(text_model("y = Relu(x)", {}, opset), program.folder / "model.onnx")
    with pytest.raises(RefusedError, match=f"opset {opset}. Convert"):
        program.call("inspect", str(program.folder / "model.onnx"))


def test_unsupported_operators_are_all_named(program):
    onnx.save(text_model("a = Sinh(x) b = Cosh(a) y = Sinh(b)", {}, 13), program.folder / "model.onnx")
    with pytest.raises(RefusedError, match=r"Cosh \(b\); Sinh \(a, y\)"):
        program.call("inspect", str(program.folder / "model.onnx"))


def test_a_node_that_cannot_work_is_named(program):
    onnx.save(text_model("y = Conv(x, w)", {"w": (6, 5, 3, 3)}, 13), program.folder / "model.onnx")
    with pytest.raises(RefusedError, match=r'Node "y" .* channels'):
        program.call("inspect", str(program.folder / "model.onnx"))


def test_weights_outside_the_folder_are_not_read(program):
    model = text_model("y = Conv(x, w)", W, 13)
    weight = model.graph.initializer[0]
    (program.folder / "weights").write_bytes(weight.raw_data)
    weight.ClearField("raw_data")
    weight.data_location = onnx.TensorProto.EXTERNAL
    weight.external_data.add(key="location", value="../weights")
    (program.folder / "inner").mkdir()
    (program.folder / "inner/model.onnx").write_bytes(model.SerializeToString())
    with pytest.raises(RefusedError, match="outside its own folder"):
        program.call("inspect", str(program.folder / "inner/model.onnx"))
