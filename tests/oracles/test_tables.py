"""Feature tables and .npy files, and the warning about accuracy near chance."""

import hashlib

import numpy as np
import pytest
import torch
from torch import nn

from tests.oracles.exports import saved
from tests.oracles.program import EXAMPLES, RefusedError

ROWS = [[1.5, -2, 0.25], [3, 4e-3, 1200]]


@pytest.fixture
def identity(program):
    return saved(program, nn.Identity(), torch.zeros(1, 3), "scripted.pt")["model"]


@pytest.mark.parametrize(
    ("table", "more"),
    [
        ("a,b,c,label\n1.5,-2,0.25,2\n3,4e-3,1200,0\n", {}),
        ("\ufeffIris data;;;\r\n;;;\r\n Label ;A;B;C\r\n2;1,5;-2;0,25\r\n\r\n0; 3 ;0,004;1200\r\n", {}),
        (",0,1,2,target\n0,1.5,-2,0.25,2.0\n1,3,0.004,1200,0.0", {}),
        ('a,b,c,species\n"1,5",-2,"0,25",Rose\n3,"0,004",1200,iris', {"classes": ["Iris", "lily", "rose"]}),
        ("a\tkind\tb\tc\n1.5\t2\t-2\t.25\n3\t0\t4E-3\t1.2e3\n", {"label_column": "Kind"}),
    ],
)
def test_a_table_as_people_save_it(program, identity, table, more):
    (program.folder / "mitat é.csv").write_text(table, newline="")
    campaign = program.run("baseline", model=identity, data={"path": "mitat é.csv", **more})
    np.testing.assert_allclose(campaign.logits(), ROWS, rtol=1e-6)
    assert [row["label"] for row in campaign.table("logits")] == ["2", "0"]


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("1,2,3,0\n4,5,6,1", "data.label_column"),
        ("a,b,c\n1,,3\n4,5,6", 'Line 2, column 2: "" is not a number'),
        ("a,b,c\n1,2,3\n4,5\n6,7,8", "Line 3 has 2 cells"),
        ('a,b,c\n1,"1,200",3', "thousands separator"),
        ("a;b;c\n1,5;1.200;3", "thousands separator"),
    ],
)
def test_an_unclear_table_gets_a_message(program, identity, table, message):
    (program.folder / "data.csv").write_text(table)
    with pytest.raises(RefusedError, match=message):
        program.run("baseline", model={**identity, "input": 3}, data={"path": "data.csv"})


@pytest.mark.parametrize("labels", ["y.npy", "y.txt"])
def test_a_large_npy_file_is_streamed(program, labels):
    x, y = np.random.default_rng(1).normal(size=(90, 100_000)), np.arange(90) % 2
    network = nn.Linear(100_000, 2)
    model = saved(program, network, torch.zeros(1, 100_000), "traced.pt")["model"]
    np.save(program.folder / "x.npy", x)
    (np.save if labels == "y.npy" else np.savetxt)(program.folder / labels, y)
    campaign = program.run("baseline", model=model, data={"path": "x.npy", "labels": labels})
    expected = network(torch.tensor(x).float()).detach().numpy()
    np.testing.assert_allclose(campaign.logits(), expected, atol=1e-4)
    assert campaign.summary["accuracy"] == (expected.argmax(1) == y).mean()
    both = b"".join((program.folder / name).read_bytes() for name in ("x.npy", labels))
    assert campaign.result["inputs"]["data"]["sha256"] == hashlib.sha256(both).hexdigest()


def test_accuracy_near_chance_is_reported_with_its_causes(program):
    model, images = {"path": EXAMPLES / "cnn.safetensors"}, EXAMPLES / "fashion-images-idx3-ubyte.gz"
    assert not program.run("baseline", model=model, data={"path": images}).result["notes"]
    notes = program.run("baseline", model=model, data={"path": images, "mean": 73, "std": 90}).result["notes"]
    assert "near chance" in notes
    assert "mean or std" in notes
