"""Supervisors against scikit-learn, PyTorch and ONNX Runtime."""

import ast
from collections import Counter, defaultdict

import numpy as np
import onnx
import pytest
import torch
from safetensors.torch import load_file
from scipy import stats
from sklearn import metrics
from torchvision.models import VisionTransformer

from tests.oracles import deployment, example_network
from tests.oracles.exports import settled
from tests.oracles.program import EXAMPLES, Program

FOLDS = 3


class Trained:
    def __init__(self, folder, variant):
        self.program, self.network = (
            Program(folder),
            deployment.seulas_cnn(load_file(EXAMPLES / "cnn.safetensors")),
        )
        self.x, labels = example_network.samples(2000)
        self.y = labels.numpy()
        np.savez(folder / "data.npz", x=self.x.numpy(), y=self.y)
        self.model = folder / "cnn.onnx"
        deployment.export(self.network, self.x[:1], self.model)
        self.inputs = {"model": {"path": self.model}, "data": {"path": "data.npz"}}
        study = {"variant": variant, "rows": 4000, "folds": FOLDS}
        self.campaign = self.program.run("supervisor", **self.inputs, study=study)
        self.rows = self.campaign.table("scores")
        self.faults = defaultdict(list)
        for fault in self.campaign.table("faults"):
            self.faults[fault["fault_set"]].append(fault)

    def tensors(self, x, faults=()):
        """What the supervisor's inputs are, by their names."""
        weights = {name: each.clone() for name, each in self.network.named_parameters()}
        for fault in faults:
            word = np.uint16(int(fault["word_after"], 16)).astype(np.int16)
            weights[fault["parameter"]][ast.literal_eval(fault["index"])] = word / 1024
        seen = {}
        for number, layer in enumerate(self.network):
            own = {name: weights[f"{number}.{name}"] for name, _ in layer.named_parameters()}
            x = torch.func.functional_call(layer, own, x)
            seen[
                {
                    2: "0.output.pooled",
                    5: "3.output.pooled",
                    8: "6.output.pooled",
                    11: "10.output",
                    12: "logits",
                }.get(number)
            ] = x.numpy()
        return seen


@pytest.fixture(scope="module", params=["paper", "extended"])
def trained(request, tmp_path_factory):
    return Trained(tmp_path_factory.mktemp(request.param), request.param)


def test_metrics_are_scikit_learns(trained):
    folds, expected = trained.campaign.table("folds"), defaultdict(list)
    for fold in folds:
        own = [row for row in trained.rows if row["fold"] == fold["fold"]]
        rows = [row for row in own if row["kind"] in ("correct", "silent", "error")]
        truth, scores = [int(row["label"]) for row in rows], np.array([float(row["score"]) for row in rows])
        alarms = scores > float(fold["threshold"])
        (tnr, fpr), (fnr, tpr) = metrics.confusion_matrix(truth, alarms, normalize="true")
        clean = np.array([float(row["score"]) for row in own if not row["fault_set"]])
        measured = {
            "tpr": tpr,
            "fnr": fnr,
            "tnr": tnr,
            "fpr": fpr,
            "accuracy": metrics.accuracy_score(truth, alarms),
            "precision": metrics.precision_score(truth, alarms),
            "f2": metrics.fbeta_score(truth, alarms, beta=2),
            "auroc": metrics.roc_auc_score(truth, scores),
            "false_alarm_rate": np.mean(clean > float(fold["threshold"])),
        }
        assert {name: float(fold[name]) for name in measured} == pytest.approx(measured)
        for name in "margin", "softmax", "range":
            measured[name] = metrics.roc_auc_score(truth, [float(row[name]) for row in rows])
        measured["curve"] = np.interp(0.2, *metrics.roc_curve(truth, scores)[:2])
        for name, value in measured.items():
            expected[name].append(value)
    reported = {row["metric"]: (row["mean"], row["std"]) for row in trained.campaign.table("metrics")}
    reported |= {row["detector"]: (row["auroc"], row["std"]) for row in trained.campaign.table("baselines")}
    curve = expected.pop("curve")
    for name, values in expected.items():
        assert [*map(float, reported[name])] == pytest.approx([np.mean(values), np.std(values, ddof=1)]), name
    point = next(row for row in trained.campaign.table("roc") if row["fpr"] == "0.2")
    assert [float(point[name]) for name in ("tpr", "low", "high")] == pytest.approx(
        [np.mean(curve), min(curve), max(curve)]
    )
    interval = stats.ttest_1samp(expected["auroc"], 0).confidence_interval()
    assert trained.campaign.summary["auroc"]["low"] == pytest.approx(interval.low)


def test_no_image_and_no_faulty_word_is_in_two_folds(trained):
    folds = defaultdict(set)
    for row in trained.rows:
        folds[row["sample"]].add(row["fold"])
        for fault in trained.faults.get(row["fault_set"], []):
            folds[fault["parameter"], fault["index"]].add(row["fold"])
    assert len(folds) > 3000
    assert all(len(each) == 1 for each in folds.values())


def test_onnx_runtime_gives_the_scores_and_pytorch_the_outcomes(trained):
    file = trained.campaign.saved("onnx")
    onnx.checker.check_model(onnx.load(file), full_check=True)
    supervisor, summary = deployment.session(onnx.load(file)), trained.campaign.summary
    answers = trained.network(trained.x).argmax(1).numpy()
    rows = [row for row in trained.rows if int(row["fold"]) == summary["best_fold"]][::5]
    for row in rows:
        sample = int(row["sample"])
        seen = trained.tensors(trained.x[sample, None], trained.faults.get(row["fault_set"], []))
        (score,), (alarm,) = supervisor.run(
            None, {each.name: seen[each.name] for each in supervisor.get_inputs()}
        )
        assert score == pytest.approx(float(row["score"]), abs=2e-3, rel=1e-3)
        assert alarm == (score > summary["threshold"])
        logits = np.sort(seen["logits"][0])
        assert float(row["margin"]) == pytest.approx(
            logits[-2] - logits[-1], abs=1e-4 * float(abs(logits).max())
        )
        assert (seen["logits"].argmax() != answers[sample]) == (row["label"] == "1")
        assert row["kind"] == "other_fault_free" or answers[sample] == trained.y[sample]
    assert {"correct", "silent", "error"} <= {row["kind"] for row in rows}
    for broken in np.nan, np.inf, -np.inf:
        seen["logits"][0, 3] = broken
        assert supervisor.run(["alarm"], {each.name: seen[each.name] for each in supervisor.get_inputs()})[0]


def test_the_supervisor_joins_its_network_at_a_chosen_threshold(trained):
    both = deployment.session(
        deployment.joined(trained.model, trained.campaign.saved("onnx", "--false-alarms", "0.2"))
    )
    best = str(trained.campaign.summary["best_fold"])
    rows = [row for row in trained.rows if row["fold"] == best and not row["fault_set"]]
    scores, alarms = both.run(
        ["score", "alarm"], {"x": trained.x[[int(row["sample"]) for row in rows]].numpy()}
    )
    np.testing.assert_allclose(scores, [float(row["score"]) for row in rows], atol=2e-3)
    assert alarms.mean() == pytest.approx(0.2, abs=0.08)


@pytest.mark.parametrize("trained", ["paper"], indirect=True)
def test_the_schedule_is_pytorchs_and_the_network_the_papers(trained):
    for fold in range(FOLDS):
        optimiser = torch.optim.SGD([torch.zeros(1)], 0.01)
        schedule = torch.optim.lr_scheduler.ReduceLROnPlateau(
            optimiser, factor=0.1, patience=5, threshold=0.01, cooldown=1
        )
        for epoch in (row for row in trained.campaign.table("training") if row["fold"] == str(fold)):
            assert float(epoch["learning_rate"]) == pytest.approx(optimiser.param_groups[0]["lr"])
            schedule.step(float(epoch["validation_loss"]))
        assert optimiser.param_groups[0]["lr"] < 0.01
    shapes = [each.dims for each in onnx.load(trained.campaign.saved("onnx")).graph.initializer]
    assert [tuple(each) for each in shapes if len(each) == 2] == [
        (100, 10),
        (80, 100),
        (60, 80),
        (40, 60),
        (20, 40),
        (1, 20),
    ]


@pytest.mark.parametrize("trained", ["extended"], indirect=True)
def test_harvested_errors_are_distributed_as_those_of_uniform_flips(trained):
    plain = trained.program.run(
        "resiliency",
        **trained.inputs,
        faults={"format": "q6.10"},
        study={"trials": 150_000, "sampling": "uniform"},
    )
    right = trained.network(trained.x).argmax(1).numpy() == trained.y
    by_class = defaultdict(list)
    for row in plain.table("faults"):
        if row["failures"] == "1" and right[int(row["sample"])]:
            by_class[trained.y[int(row["sample"])]].append(row)
    each = min(map(len, by_class.values()))
    uniform = [row for rows in by_class.values() for row in rows[:: len(rows) // each][:each]]
    harvested = [
        row for row, *_ in trained.faults.values() if row["kind"] == "error" and "weight" in row["parameter"]
    ]
    for key in (lambda row: row["parameter"]), (lambda row: max(int(row["bit"]), 11)):
        counts = [Counter(map(key, rows)) for rows in (uniform, harvested)]
        assert stats.chi2_contingency([[own[name] for name in counts[0]] for own in counts]).pvalue > 0.001


def test_a_supervised_sweep_counts_what_the_exported_supervisor_says(trained):
    x = trained.x[:300].flip(3)  # images that no fold knows, so that the best one judges
    np.savez(trained.program.folder / "new.npz", x=x.numpy(), y=trained.y[:300])
    sweep = trained.program.run(
        "ber-sweep",
        model=trained.inputs["model"],
        data={"path": "new.npz"},
        faults={"format": "q6.10"},
        study={"ber": [2e-5], "draws": 4, "supervisor": trained.campaign.result["id"]},
    )
    supervisor = deployment.session(onnx.load(trained.campaign.saved("onnx")))
    clean, weights = trained.network(x).argmax(1).numpy(), dict(trained.network.named_parameters())
    answers, alarms = [], []
    for draw in range(4):
        words = {}
        for row in (row for row in sweep.table("faults") if row["draw"] == str(draw)):
            stored = int(weights[row["parameter"]][ast.literal_eval(row["index"])] * 1024) & 0xFFFF
            place = row["parameter"], row["index"]
            words[place] = words.get(place, stored) ^ int(row["mask"], 16)
        seen = trained.tensors(
            x,
            [
                {"parameter": name, "index": index, "word_after": hex(word)}
                for (name, index), word in words.items()
            ],
        )
        answers.append(seen["logits"].argmax(1))
        alarms.append(
            supervisor.run(["alarm"], {each.name: seen[each.name] for each in supervisor.get_inputs()})[0]
        )
    changed, alarms = np.array(answers) != clean, np.array(alarms)
    expected = {
        "supervisor_accuracy": np.mean(alarms == changed),
        "recall": alarms[changed].mean(),
        "false_alarms": alarms[~changed].mean(),
        "undetected": np.mean(changed & ~alarms),
        "reloaded_accuracy": np.mean(np.where(alarms, clean, answers) == trained.y[:300]),
    }
    (reported,) = sweep.table("supervisor")
    assert {name: float(reported[name]) for name in expected} == pytest.approx(expected, abs=0.004)


def test_a_transformers_supervisor_watches_the_channels_of_its_tokens(program):
    x = torch.randn(300, 3, 16, 16)
    network = settled(VisionTransformer(16, 8, 1, 2, 16, 32, num_classes=4), x)
    deployment.export(network, x[:2], program.folder / "vit.onnx")
    np.savez(program.folder / "data.npz", x=x.numpy())
    inputs = {"model": {"path": "vit.onnx"}, "data": {"path": "data.npz"}, "faults": {"format": "fp32"}}
    campaign = program.run("supervisor", **inputs, study={"rows": 200, "folds": 2, "epochs": 5})
    file, best = campaign.saved("onnx"), str(campaign.summary["best_fold"])
    both = deployment.session(deployment.joined(program.folder / "vit.onnx", file))
    assert len(onnx.load(file).graph.input) > 2
    for row in [row for row in campaign.table("scores") if row["fold"] == best][:20]:
        (score,) = both.run(["score"], {"x": x[int(row["sample"]), None].numpy()})
        assert score[0] == pytest.approx(float(row["score"]), abs=2e-3)
