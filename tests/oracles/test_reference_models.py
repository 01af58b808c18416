"""Other people's models and published results."""

import hashlib
import json
import random

import numpy as np
import pytest

from tests.oracles import resnet20
from tests.oracles.program import REFERENCE, RefusedError

pytestmark = pytest.mark.skipif(not REFERENCE.exists(), reason="../shared/reference is absent")


@pytest.mark.parametrize("name", ["resnet20.onnx", "resnet20-folded.onnx"])
def test_resnet20_has_its_accuracy_and_logits(program, name):
    campaign = program.run("baseline", model={"path": REFERENCE / "resnet20" / name}, data=resnet20.data())
    assert campaign.summary["accuracy"] == pytest.approx(0.9148, abs=0.0002)
    expected = np.load(REFERENCE / "resnet20/logits-first-100.npy")
    np.testing.assert_allclose(campaign.logits()[:100], expected, rtol=0, atol=1e-4)


def test_published_faults_give_the_published_counts(program):
    faults = resnet20.published_faults()
    harmful = [fault for fault in faults if fault["Bit"] == "30"]
    chosen = random.Random(1).sample(faults, 12) + random.Random(1).sample(harmful, 8)
    assert max(resnet20.replay_published(program, chosen)[1]) <= 3


@pytest.mark.parametrize("path", sorted(REFERENCE.glob("onnx/*.onnx")), ids=lambda path: path.stem)
def test_other_exporters_give_onnx_runtimes_logits(program, path):
    arrays = path.with_suffix(".npz")
    expected = np.load(arrays)["logits"]
    logits = program.run("baseline", model={"path": path}, data={"path": arrays}).logits()
    np.testing.assert_allclose(logits, expected, rtol=0, atol=1e-4 * np.abs(expected).max())


def test_the_hash_covers_the_side_file(program):
    model = REFERENCE / "resnet20/resnet20-folded.onnx"
    both = model.read_bytes() + model.with_suffix(".onnx.data").read_bytes()
    assert (
        json.loads(program.call("inspect", str(model), "--json"))["hash"] == hashlib.sha256(both).hexdigest()
    )


def test_a_cut_or_incomplete_model_is_refused(program):
    whole = (REFERENCE / "resnet20/resnet20.onnx").read_bytes()
    path = program.folder / "model.onnx"
    for size in (1, 40, 5000, len(whole) // 2, len(whole) - 4, len(whole) - 1):
        path.write_bytes(whole[:size])
        with pytest.raises(RefusedError, match="truncated"):
            program.call("inspect", str(path))
    path.write_bytes((REFERENCE / "resnet20/resnet20-folded.onnx").read_bytes())
    with pytest.raises(RefusedError, match=r"onnx\.data: No such file"):
        program.call("inspect", str(path))
