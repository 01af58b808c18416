"""Networks on the error-free array against the same INT8 arithmetic in PyTorch, and the autoencoder."""

import numpy as np
import pytest
import torch
from scipy import stats
from sklearn.datasets import load_wine
from torch import nn

from tests.oracles.exports import saved
from tests.oracles.program import EXAMPLES, REFERENCE

ONE_POINT = {"frequencies": 1, "voltages": [], "chips": 1, "mitigations": ["none"]}
LAYERS = (nn.Linear, nn.modules.conv._ConvNd)


def in_int8(network, x):
    """Its logits with rounded weights and layer inputs. The scales come from x, as Seula's do."""
    largest = {}
    layers = [layer for layer in network if isinstance(layer, LAYERS)]
    hooks = [
        layer.register_forward_pre_hook(lambda layer, given: largest.update({layer: given[0].abs().max()}))
        for layer in layers
    ]
    network(x)
    for layer, hook in zip(layers, hooks, strict=True):
        hook.remove()
        by_output = layer.weight.transpose(0, 1) if getattr(layer, "transposed", False) else layer.weight
        for channel in by_output:
            step = channel.abs().max() / 127
            channel.copy_((channel / step).round() * step)
        step = largest[layer] / 127
        layer.register_forward_pre_hook(
            lambda _, given, step=step: (given[0] / step).round().clamp(-127, 127) * step
        )
    return network(x)


@pytest.mark.parametrize(
    ("make", "shape", "name"),
    [
        (
            lambda: [
                nn.Conv2d(4, 6, (3, 2), stride=(2, 1), padding=(1, 2), dilation=(1, 2), groups=2),
                nn.ReLU(),
                nn.Conv2d(6, 6, 3, groups=6, bias=False),
                nn.ConvTranspose2d(6, 3, 3, stride=2, output_padding=1),
            ],
            (4, 8, 6),
            "old.onnx",
        ),
        (lambda: [nn.Conv1d(3, 5, 4, padding="same"), nn.Tanh(), nn.Linear(9, 7)], (3, 9), "exported.pt2"),
        (lambda: [nn.Linear(6, 9), nn.ReLU(), nn.Conv3d(2, 3, 2)], (2, 3, 3, 6), "old.onnx"),
    ],
)
@pytest.mark.filterwarnings("ignore:Using padding")
@torch.no_grad()
def test_the_array_gives_the_answers_of_int8_arithmetic(program, make, shape, name):
    """The classes are so alike that float32 gives other answers."""
    torch.manual_seed(1)
    x = torch.randn(128, *shape)
    body = nn.Sequential(*make(), nn.Flatten())
    last = nn.Linear(body(x).shape[1], 40)
    last.weight.copy_(last.weight[0] + 0.02 * last.weight)
    network = nn.Sequential(*body, last).eval()
    last.bias -= network(x).mean(0)
    inputs = saved(program, network, x, name)
    in_float = network(x).argmax(1)
    labels = in_int8(network, x).argmax(1)
    np.savez(program.folder / inputs["data"]["path"], x=x.numpy(), y=labels.numpy())

    campaign = program.run("near-threshold", **inputs, study=ONE_POINT, array={"rows": 10, "columns": 17})
    assert len(campaign.result["caveats"]) == 1  # the labels were read, and all weights are on the array
    assert campaign.summary["error_free_accuracy"] >= 127 / 128
    assert campaign.summary["float_accuracy"] == pytest.approx((in_float == labels).numpy().mean(), abs=0.01)
    assert campaign.summary["float_accuracy"] < 0.95
    assert float(campaign.table("points")[0]["nacc"]) == 1


def test_intervals_are_students_over_the_chips(program):
    def point(chips):
        return program.run(
            "near-threshold",
            model={"path": EXAMPLES / "mlp.safetensors"},
            data={"path": EXAMPLES / "fashion-images-idx3-ubyte.gz", "limit": 100},
            study=ONE_POINT | {"frequencies": 3, "chips": chips},
        ).table("points")[0]

    rows = [point(chips) for chips in (1, 2, 3)]
    each = np.diff([0] + [chips * float(row["nute"]) for chips, row in enumerate(rows, 1)])
    expected = stats.t.interval(0.95, 2, each.mean(), stats.sem(each))
    assert (float(rows[2]["nute_low"]), float(rows[2]["nute_high"])) == pytest.approx(expected)


def test_an_autoencoder_learns_a_small_table_of_unscaled_features(program):
    x, y = load_wine(return_X_y=True)
    np.savez(program.folder / "wine.npz", x=np.column_stack([x, np.ones(len(x))]), y=y)
    data = {"path": "wine.npz"}
    trained = program.run(
        "train", data=data, study={"architecture": "autoencoder", "output": "a.safetensors"}
    )
    assert [row["layer"] for row in trained.table("pretraining")[::3]] == [
        "encoder1",
        "encoder2",
        "classifier",
    ]
    inputs = {"model": {"path": "a.safetensors"}, "data": data}
    assert program.run("baseline", **inputs).summary["accuracy"] > 0.93
    assert program.run("resiliency", **inputs, study={"trials": 2000}).summary["trials"] == 2000


@pytest.mark.skipif(not REFERENCE.exists(), reason="needs ../shared/reference")
def test_the_default_autoencoder_reaches_97_5_percent_on_mnist(program):
    study = {"architecture": "autoencoder", "output": "a.safetensors"}
    program.run("train", data={"path": REFERENCE / "mnist/train-images-idx3-ubyte.gz"}, study=study)
    test = {"path": REFERENCE / "mnist/t10k-images-idx3-ubyte.gz"}
    assert program.run("baseline", model={"path": "a.safetensors"}, data=test).summary["accuracy"] >= 0.975
