"""BER sweeps against SciPy, scikit-learn and the same written directly in PyTorch."""

import ast
from collections import Counter, defaultdict

import numpy as np
import pytest
import torch
from scipy import stats
from sklearn.metrics import roc_auc_score
from torch import nn

from tests.oracles import resnet20
from tests.oracles.program import REFERENCE
from tests.oracles.words import codec, flipped

SAMPLES = 50
BITS = 32 * (2 * 6 * 9 + 6 * 8 * 9 + 72 * 10)


@pytest.fixture
def small(program):
    """A network, samples that it labels itself, and a campaign's sections for both."""
    layers = [nn.Conv2d(2, 6, 3, padding=1), nn.ReLU(), nn.Conv2d(6, 8, 3, stride=2), nn.ReLU(), nn.Flatten()]
    network = nn.Sequential(*layers, nn.Linear(72, 10)).eval().requires_grad_(False)
    x = 4 * torch.randn(SAMPLES, 2, 8, 8)
    labels = torch.where(torch.arange(SAMPLES) % 5 == 0, 3, network(x).argmax(1))
    torch.onnx.export(network, (x[:1],), program.folder / "model.onnx", dynamo=False)
    np.savez(program.folder / "data.npz", x=x.numpy(), y=labels.numpy())
    return network, x, labels, {"model": {"path": "model.onnx"}, "data": {"path": "data.npz"}}


def by_fault_set(campaign):
    groups = defaultdict(list)
    for row in campaign.table("faults"):
        groups[row["fault_set"]].append(row)
    return groups


@pytest.mark.parametrize("ber", [1e-4, 3e-3, 0.3])
def test_flip_counts_are_binomial(program, small, ber):
    draws = program.run("ber-sweep", **small[3], study={"ber": ber, "draws": 1500}).table("draws")
    counts, law = np.array([float(row["flips"]) for row in draws]), stats.binom(BITS, ber)
    edges = np.unique(law.ppf(np.linspace(0.1, 0.9, 9)))
    seen = np.bincount(np.searchsorted(edges, counts), minlength=len(edges) + 1)
    assert stats.chisquare(seen, len(counts) * np.diff([0, *law.cdf(edges), 1])).pvalue > 0.01
    # Unlike a Poisson count's, the variance is below the mean.
    assert 0.005 < stats.chi2(len(counts) - 1).cdf((len(counts) - 1) * counts.var(ddof=1) / law.var()) < 0.995


def test_flips_are_distinct_and_uniform(program, small):
    campaign = program.run("ber-sweep", **small[3], study={"ber": 0.02, "draws": 300})
    groups, hits = by_fault_set(campaign), Counter()
    for draw in campaign.table("draws"):
        rows = groups[draw["fault_set"]]
        places = {(row["parameter"], row["index"], int(row["bit"])) for row in rows}
        addresses = {(row["entry"], row["memory_word"], row["memory_bit"]) for row in rows}
        assert len(places) == len(addresses) == len(rows) == float(draw["flips"])
        hits.update(places)
    by_word, by_bit = Counter(), Counter()
    for (parameter, index, bit), count in hits.items():
        by_word[parameter, index] += count
        by_bit[bit] += count
    assert (len(by_word), len(by_bit)) == (BITS // 32, 32)
    for counts in (by_word.values(), by_bit.values(), [*hits.values(), *[0] * (BITS - len(hits))]):
        counts = np.array(list(counts))
        statistic = ((counts - counts.mean()) ** 2).sum() / (counts.mean() * 0.98)  # the binomial's variance
        assert 0.005 < stats.chi2(len(counts) - 1).cdf(statistic) < 0.995


def test_noise_is_normal(program, small):
    study, faults = {"ber": 0.5, "draws": 8}, {"model": "gaussian", "sigma": 0.3}
    rows = program.run("ber-sweep", **small[3], faults=faults, study=study).table("faults")
    assert stats.binomtest(len(rows), 8 * BITS // 32, 0.5).pvalue > 0.01
    assert stats.kstest([float(row["noise"]) for row in rows], stats.norm(0, 0.3).cdf).pvalue > 0.01


def hit(words, rows, model):
    words = words.clone()
    for row in rows:
        index, mask = ast.literal_eval(row["index"]), 1 << int(row["bit"])
        words[index] = {"stuck-at-0": words[index] & ~mask, "stuck-at-1": words[index] | mask}.get(
            model, words[index] ^ mask
        )
    return words


@pytest.mark.parametrize(
    ("name", "model", "ber"),
    [
        ("fp32", "flip", 5e-4),
        ("fp8-e4m3", "stuck-at-0", 0.1),
        ("int4", "stuck-at-1", 0.02),
        ("q6.10", "burst", 1e-3),
        ("fp16", "multi-bit", 1e-3),
    ],
)
def test_the_exported_faults_give_the_same_results_in_pytorch(program, small, name, model, ber):
    network, x, labels, inputs = small
    campaign = program.run(
        "ber-sweep", **inputs, faults={"format": name, "model": model}, study={"ber": ber, "draws": 40}
    )
    weights = {key: tensor for key, tensor in network.state_dict().items() if key.endswith("weight")}
    stored = {key: codec(name, tensor) for key, tensor in weights.items()}

    def logits_under(rows):
        for key, (words, _, decode) in stored.items():
            weights[key].copy_(decode(hit(words, [row for row in rows if row["parameter"] == key], model)))
        return network(x)

    fault_free, groups = logits_under([]).argmax(1), by_fault_set(campaign)
    logits = torch.stack([logits_under(groups[draw["fault_set"]]) for draw in campaign.table("draws")])
    finite, changed = logits.isfinite().all(2), logits.argmax(2) != fault_free
    accuracies = ((logits.argmax(2) == labels) & finite).double().mean(1)
    top5 = (logits.topk(5).indices == labels[:, None]).any(2) & finite
    best = logits[finite].double().topk(2).values
    golden = (fault_free == labels).double().mean()
    expected = {
        "accuracy": accuracies.mean(),
        "deviation": accuracies.std(),
        "worst": accuracies.min(),
        "top5": top5.double().mean(),
        "non_finite": (~finite).double().mean(),
        "failure_rate": (changed | ~finite).double().mean(),
        "sdc_ratio": 100 * (golden - accuracies.mean()) / golden,
        "mean_flips": sum(map(len, groups.values())) / 40,
    }
    point = campaign.table("points")[0]
    assert {key: float(point[key]) for key in expected} == pytest.approx(
        {key: float(value) for key, value in expected.items()}
    )
    assert float(point["auroc"]) == pytest.approx(
        roc_auc_score(changed[finite], best[:, 1] - best[:, 0]), abs=0.003
    )


@pytest.mark.parametrize("name", ["fp32", "int8"])
def test_transient_faults_give_the_same_answers_in_pytorch(program, small, name):
    network, x, _, inputs = small
    faults = {"format": name, "targets": ["activations", "inputs"]}
    campaign = program.run("ber-sweep", **inputs, faults=faults, study={"ber": 1e-3, "draws": 4})
    stages = {
        "input": nn.Identity(),
        "0.output": network[:2],
        "2.output": network[2:4],
        "5.output": network[4:],
    }
    ranges, value = {}, x
    for key, stage in stages.items():
        value = stage(value)
        ranges[key] = value.abs().max()

    def logits_under(rows):
        value = x
        for key, stage in stages.items():
            words, _, decode = codec(name, stage(value), ranges[key])
            for sample in range(SAMPLES):
                own = [row for row in rows if (row["parameter"], int(row["sample"])) == (key, sample)]
                words[sample] = hit(words[sample], own, "flip")
            value = decode(words)
        return value

    fault_free, groups = logits_under([]).argmax(1), by_fault_set(campaign)
    for draw in campaign.table("draws"):
        logits = logits_under(groups[draw["fault_set"]])
        assert int(draw["failures"]) == ((logits.argmax(1) != fault_free) | ~logits.isfinite().all(1)).sum()
        assert float(draw["flips"]) == len(groups[draw["fault_set"]]) / SAMPLES
    assert float(campaign.table("points")[0]["failure_rate"]) > 0


@pytest.mark.skipif(not REFERENCE.exists(), reason="../shared/reference is absent")
@pytest.mark.parametrize(
    ("name", "rates"), [("fp32", [1e-6, 1e-5]), ("int8", [3e-3, 1e-2]), ("q6.10", [1e-5, 5e-5])]
)
def test_resnet20_agrees_with_an_independent_script(program, name, rates):
    """The script draws its own flips, so the two means differ by chance."""
    count, draws = 50, 120
    campaign = program.run(
        "ber-sweep",
        model=resnet20.MODEL,
        data=resnet20.data(count),
        faults={"format": name},
        study={"ber": rates, "draws": draws},
    )
    network, random = resnet20.network(), np.random.default_rng(1)
    images, labels = resnet20.images(count), resnet20.labels(count)
    stored = [(weight, codec(name, weight.clone())) for weight in resnet20.weights_of(network).values()]
    for point in campaign.table("points"):
        accuracies = []
        for _ in range(draws):
            for weight, (words, bits, decode) in stored:
                weight.copy_(decode(flipped(words, bits, float(point["ber"]), random)))
            logits = network(images)
            accuracies.append(
                float(((logits.argmax(1) == labels) & logits.isfinite().all(1)).double().mean())
            )
        low, high = stats.t(draws - 1, np.mean(accuracies), stats.sem(accuracies)).interval(0.95)
        assert float(point["low"]) <= high, point
        assert low <= float(point["high"]), point
        assert np.mean(accuracies) < campaign.summary["fault_free_accuracy"] - 0.02, "the rate tests nothing"
        ours = [int(row["correct"]) / count for row in campaign.table("draws") if row["ber"] == point["ber"]]
        assert stats.mannwhitneyu(ours, np.round(accuracies, 9)).pvalue > 0.002
