"""Intervals and sampling against SciPy."""

import ast
from collections import Counter

import numpy as np
import pytest
from scipy import stats

from tests.oracles.program import EXAMPLES

INPUTS = {
    "model": {"path": EXAMPLES / "cnn.safetensors"},
    "data": {"path": EXAMPLES / "fashion-images-idx3-ubyte.gz", "limit": 300},
}


@pytest.mark.parametrize("confidence", [0.95, 0.99])
def test_cells_and_total_have_clopper_pearson_intervals(program, confidence):
    campaign = program.run(
        "resiliency", **INPUTS, study={"trials": 30_000, "confidence": confidence, "sampling": "uniform"}
    )
    for row in [*campaign.table("cells"), campaign.summary | campaign.summary["failure_rate"]]:
        if int(row["trials"]) == 0:
            assert row["rate"] == row["low"] == row["high"] == ""
            continue
        expected = stats.binomtest(int(row["failures"]), int(row["trials"])).proportion_ci(confidence)
        assert (float(row["low"]), float(row["high"])) == pytest.approx(expected, abs=1e-9)


def test_a_replays_interval_goes_over_faults(program):
    listed = program.fault_list(["layer", "index", "bit"], [("conv2", n, 23 + n % 9) for n in range(40)])
    campaign = program.run("replay", **INPUTS, faults={"list": listed})
    failed = sum(int(row["failures"]) / 300 for row in campaign.table("faults"))
    low, high = stats.beta.ppf(0.025, failed, 41 - failed), stats.beta.ppf(0.975, failed + 1, 40 - failed)
    assert campaign.summary["failure_rate"] == pytest.approx({"value": failed / 40, "low": low, "high": high})


def test_the_guided_rate_follows_from_the_trials_and_their_weights(program):
    campaign = program.run("resiliency", **INPUTS, study={"trials": 30_000})
    faults = campaign.table("faults")
    weights = np.array([float(row["weight"]) for row in faults]) / len(faults)
    failed = np.array([row["failures"] == "1" for row in faults])
    assert len(set(weights)) > 1
    strata = [(weight, failed[weights == weight]) for weight in set(weights)]
    mean = weights[failed].sum()
    variance = sum(weight**2 * own.sum() * (1 - own.mean() + 1 / len(own)) for weight, own in strata)

    def quantile(probability, added):
        centre, spread = mean + added, variance + added**2
        return stats.gamma.ppf(probability, centre**2 / spread, scale=spread / centre)

    expected = {"value": mean, "low": quantile(0.025, 0), "high": quantile(0.975, weights.max())}
    assert campaign.summary["failure_rate"] == pytest.approx(expected, rel=1e-3)


def test_uniform_sampling_is_uniform_over_bits_elements_and_samples(program):
    campaign = program.run("resiliency", **INPUTS, study={"trials": 60_000, "sampling": "uniform"})
    faults = campaign.table("faults")
    bits = {row["parameter"]: int(row["bits"]) for row in campaign.table("layers")}
    drawn = Counter(row["parameter"] for row in faults)
    expected = np.array(list(bits.values())) * len(faults) / sum(bits.values())
    assert stats.chisquare([drawn[name] for name in bits], expected).pvalue > 0.001

    kernels = [ast.literal_eval(row["index"])[0] for row in faults if row["layer"] == "conv3"]
    for draws, kinds in (
        ([row["bit"] for row in faults], 32),
        ([row["sample"] for row in faults], 300),
        (kernels, 64),
    ):
        assert len(set(draws)) == kinds
        assert stats.chisquare(list(Counter(draws).values())).pvalue > 0.001
