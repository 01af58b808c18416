"""Safety figures against PyTorch and SciPy, and the self-test's known answers against their sources."""

import json
import re
from html.parser import HTMLParser

import ml_dtypes
import numpy as np
import pytest
from scipy import stats

from tests.oracles import example_network
from tests.oracles.example_network import FAULTS, IMAGES, MODEL

SAMPLES, COUNT = 60, 300


@pytest.mark.parametrize(
    "danger",
    [
        {},
        {"danger": "confusions", "confusions": ["Sneaker -> Ankle boot", "4 -> *"]},
        {"danger": "loss", "loss": 0.04},
    ],
)
def test_the_dangerous_share_is_pytorchs(program, danger):
    data = {"path": IMAGES, "limit": SAMPLES}
    program.run("resiliency", model=MODEL, data=data, faults=FAULTS, study={"trials": COUNT})
    study = {"campaign": 1, "fit_per_mbit": 500, "budget_fit": 1, "data_covers_inputs": "yes"}
    safety = program.run("safety", study=study | danger)

    images, labels = example_network.samples(SAMPLES)
    clean = example_network.logits(images).argmax(1)
    shapes = example_network.shapes()
    dangerous = 0
    for row in safety.table("faults"):
        index = [int(number) for number in re.findall(r"\d+", row["index"])]
        element = np.ravel_multi_index(index, shapes[row["parameter"]])
        answers = example_network.logits(images, (row["parameter"], element, int(row["bit"]))).argmax(1)
        changed = answers != clean
        dangerous += {
            "any": changed.any(),
            "confusions": (changed & ((clean == 4) | ((clean == 7) & (answers == 9)))).any(),
            "loss": (clean == labels).sum() - (answers == labels).sum() > 0.04 * SAMPLES,
        }[danger.get("danger", "any")].item()

    raw = 500 * 16 * sum(np.prod(shape) for shape in shapes.values()) / 1e6
    low, high = stats.binomtest(dangerous, COUNT).proportion_ci()
    assert dangerous > 3
    assert safety.summary["raw_fit"]["value"] == pytest.approx(raw)
    assert safety.summary["residual_fit"] == pytest.approx(
        {"value": raw * dangerous / COUNT, "low": raw * low, "high": raw * high}
    )
    assert safety.summary["spfm"]["low"] == pytest.approx(1 - high)
    assert safety.summary["verdict"] == "not met"


def test_a_short_window_meets_a_fault_by_the_hypergeometric_law(program):
    listed = [("conv1", "(0, 0, 1, 1)", 15), ("conv2", "(0, 0, 1, 1)", 12), ("fc2", "(0, 0)", 0)]
    faults = FAULTS | {"list": program.fault_list(["layer", "index", "bit"], listed)}
    replay = program.run("replay", model=MODEL, data={"path": IMAGES, "limit": 200}, faults=faults)
    study = {"campaign": 1, "inferences_per_second": 1, "scrub_hours": 10 / 3600}
    chances = [stats.hypergeom.sf(0, 200, int(row["failures"]), 10) for row in replay.table("faults")]
    assert program.run("safety", study=study).summary["dangerous_share"]["value"] == pytest.approx(
        np.mean(chances)
    )


def test_the_selftests_answers_are_those_of_their_oracles(program):
    images, labels = example_network.samples(200)
    clean = example_network.logits(images).argmax(1)
    types = {
        "fp32": np.float32,
        "fp16": np.float16,
        "bf16": ml_dtypes.bfloat16,
        "fp8-e4m3": ml_dtypes.float8_e4m3fn,
        "fp8-e5m2": ml_dtypes.float8_e5m2,
    }

    def known(head, arguments, tail):
        owner, _, call = head.rpartition(".")
        if owner in types:
            value = np.float32(0.1).astype(types[owner])
            return int.from_bytes(value.tobytes(), "little") if call == "encode" else float(value)
        if call == "correct":
            return (clean == labels).sum().item()
        if call == "failures":
            flip = (arguments[0], int(arguments[1]), int(arguments[2]))
            return (example_network.logits(images, flip).argmax(1) != clean).sum().item()
        numbers = [float(argument) for argument in arguments]
        if call == "clopper_pearson":
            return getattr(stats.binomtest(*map(int, numbers)).proportion_ci(), tail)
        if call == "student":
            return stats.t.interval(0.95, len(numbers) - 1, np.mean(numbers), stats.sem(numbers))[1]
        words, cells, tolerated, rate, hours = numbers
        return 1e9 * words * stats.binom.sf(tolerated, cells, -np.expm1(-rate * hours)) / hours

    test = json.loads(program.call("selftest", "--json"))
    checks = [check for check in test["checks"] if check["oracle"] in ("ml_dtypes", "PyTorch", "SciPy")]
    assert test["passed"]
    assert len(checks) == 30
    for check in checks:
        head, arguments, tail = re.fullmatch(r"(.*)\((.*)\)\.?(.*)", check["check"]).groups()
        assert check["expected"] == pytest.approx(known(head, arguments.split(", "), tail), rel=1e-9), check


def test_a_report_is_one_file_in_which_names_stay_text(program):
    class Reader(HTMLParser):
        def __init__(self):
            super().__init__()
            self.tags, self.texts, self.links = set(), [], []

        def handle_starttag(self, tag, attrs):
            self.tags.add(tag)
            self.links += [value for name, value in attrs if name.endswith(("src", "href"))]

        def handle_data(self, data):
            self.texts.append(data)

    names = ["<b>&\"'", "=1+1", "50%_x", '<img src="0">', *"abcdef"]
    data = {"path": IMAGES, "limit": 50, "classes": names}
    top = {"name": json.dumps(names[0])}
    first = program.run("resiliency", top=top, model=MODEL, data=data, study={"trials": 500})
    program.run("safety", study={"campaign": 1, "rate_source": "<script>"})
    program.call("report", "2", "1", "-o", str(program.folder / "report.html"))
    reader = Reader()
    reader.feed((program.folder / "report.html").read_text())
    text = " ".join(reader.texts)

    assert not reader.tags & {"b", "img", "script", "link"}
    assert not reader.links
    assert set(names) <= set(reader.texts)
    order = [
        first.result["finding"],
        "Figure 1:",
        "Assumptions and exclusions",
        first.result["inputs"]["model"]["sha256"],
        'kind = "safety"',
    ]
    assert [text.index(part) for part in order] == sorted(text.index(part) for part in order)
    assert "complian" not in text.lower()
