"""The Inspector's figures and the worst-case search against PyTorch, and the paper's network on MNIST."""

import ast
import csv

import numpy as np
import pytest
import torch
from sklearn.metrics.pairwise import cosine_similarity
from torch import nn

from tests.oracles.program import REFERENCE
from tests.oracles.words import codec


def make_inputs(program, classes, samples):
    layers = [nn.Conv2d(2, 6, 3, bias=False), nn.BatchNorm2d(6), nn.ReLU(), nn.Flatten()]
    network = (
        nn.Sequential(*layers, nn.Linear(96, 30), nn.ReLU(), nn.Linear(30, classes))
        .eval()
        .requires_grad_(False)
    )
    for tensor in network[1].state_dict().values():
        if tensor.is_floating_point():
            tensor.uniform_(0.5, 1.5)
    x = 4 * torch.randn(samples, 2, 6, 6)
    labels = network(x).argmax(1)
    torch.onnx.export(
        network, (x[:1],), program.folder / "model.onnx", dynamo=False, do_constant_folding=False
    )
    np.savez(program.folder / "data.npz", x=x.numpy(), y=labels.numpy())
    return network, x, labels, {"model": {"path": "model.onnx"}, "data": {"path": "data.npz"}}


def figure_rows(campaign, name, *options):
    path = campaign.program.folder / "figure.csv"
    campaign.program.call("figure", str(campaign.result["id"]), name, "-o", str(path), *options)
    with path.open() as file:
        return list(csv.reader(file))[1:]


@pytest.mark.parametrize("classes", [6, 1000])
def test_the_plot_and_the_matrices_are_pytorchs(program, classes):
    network, x, labels, inputs = make_inputs(program, classes, 400)
    campaign = program.run(
        "resiliency", **inputs, faults={"format": "q6.10", "bits": 14}, study={"trials": 200}
    )
    trial = next(row for row in campaign.table("faults") if row["failures"] == "1")
    for key, tensor in network.state_dict().items():
        if tensor.dim() > 1:
            words, _, decode = codec("q6.10", tensor)
            tensor.copy_(decode(words))
            if key == trial["parameter"]:
                words[ast.literal_eval(trial["index"])] ^= 1 << 14
                faulty_weight = {key: decode(words)}
    sample, logits = int(trial["sample"]), network(x)
    faulty = torch.func.functional_call(network, faulty_weight, x[sample : sample + 1])[0]

    rows = figure_rows(campaign, "inspector", "--fault-set", trial["fault_set"])
    shown = [int(row[1]) for row in rows if row[0] == "Faulty"]
    assert {int(labels[sample]), int(faulty.argmax()), *logits[sample].topk(3).indices.tolist()} <= set(shown)
    assert len(shown) <= 20
    own = logits[labels == labels[sample]]
    expected = {"Faulty": faulty, "Fault-free": logits[sample], "True class": own.mean(0)}
    for series, values in expected.items():
        assert [float(row[2]) for row in rows if row[0].startswith(series)] == pytest.approx(
            values[shown].tolist(), abs=1e-3
        )
    deviations = [float(row[4]) - float(row[2]) for row in rows if row[0].startswith("True class")]
    assert deviations == pytest.approx(own.std(0).nan_to_num()[shown].tolist(), abs=1e-3)

    for name, vectors in {"feature-relations": network[:4](x), "logit-relations": logits}.items():
        rows = figure_rows(campaign, name, "--fault-set", trial["fault_set"])
        assert sum(bool(row[2]) for row in rows) >= 4
        for one, other, value in rows:
            groups = [vectors[labels == int(label)] for label in (one, other)]
            assert bool(value) == all(len(group) for group in groups)
            if value:
                assert float(value) == pytest.approx(
                    cosine_similarity([each.mean(0) for each in groups])[0, 1], abs=1e-4
                )


def test_the_worst_flips_do_the_same_harm_in_pytorch(program):
    network, x, labels, inputs = make_inputs(program, 6, 300)
    faults = {"format": "int8", "targets": ["weights", "biases", "norms"]}
    campaign = program.run(
        "worst-case", **inputs, faults=faults, study={"search_samples": 20, "random_draws": 0}
    )
    tensors = {key: tensor for key, tensor in network.state_dict().items() if tensor.is_floating_point()}
    stored = {key: codec("int8", tensor) for key, tensor in tensors.items()}
    for flip in campaign.table("flips"):
        stored[flip["parameter"]][0][ast.literal_eval(flip["index"])] ^= 1 << int(flip["bit"])
        for key, (words, _, decode) in stored.items():
            tensors[key].copy_(decode(words))
        logits = network(x)
        correct = int(((logits.argmax(1) == labels) & logits.isfinite().all(1)).sum())
        assert (
            0 <= correct - round(280 * float(flip["accuracy"])) <= 20
        )  # the search's own samples are left out
    assert campaign.summary["accuracy"] <= campaign.summary["ruin"] < campaign.summary["fault_free_accuracy"]


@pytest.mark.skipif(not REFERENCE.exists(), reason="../shared/reference is absent")
def test_the_cnn_learns_mnist(program):
    files = {part: next((REFERENCE / "mnist").glob(f"{part}-images*")) for part in ("train", "t10k")}
    program.run("train", data={"path": files["train"]}, study={"output": "cnn.safetensors"})
    baseline = program.run("baseline", model={"path": "cnn.safetensors"}, data={"path": files["t10k"]})
    assert baseline.summary["accuracy"] >= 0.988
