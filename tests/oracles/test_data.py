"""Data files as NumPy writes them, through the bundled networks as PyTorch runs them."""

import gzip
import struct

import numpy as np
import pytest
import torch
from safetensors.torch import load_file
from torch.nn import functional

from tests.oracles.program import EXAMPLES, RefusedError

BUNDLED = EXAMPLES / "fashion-images-idx3-ubyte.gz"
PIXELS = np.frombuffer(gzip.decompress(BUNDLED.read_bytes()), np.uint8, offset=16).reshape(-1, 28, 28)
LABELS = np.frombuffer(
    gzip.decompress((EXAMPLES / "fashion-labels-idx1-ubyte.gz").read_bytes())[8:], np.uint8
)
NORMALISED = (PIXELS.astype("f4") / 255 - np.float32(0.286)) / np.float32(0.353)
CNN = {"path": EXAMPLES / "cnn.safetensors"}


def forward(path, x):
    tensors = load_file(path)
    layers = sorted({name.split(".")[0] for name in tensors})
    x = torch.as_tensor(x)
    for layer in layers:
        weight, bias = tensors[layer + ".weight"], tensors[layer + ".bias"]
        if weight.dim() == 4:
            x = functional.max_pool2d(functional.conv2d(x, weight, bias, padding=1).relu(), 2)
        else:
            x = functional.linear(x.flatten(1), weight, bias)
            x = x if layer == layers[-1] else x.relu()
    return x.numpy()


def idx(array):
    return struct.pack(f">HBB{array.ndim}I", 0, 8, array.ndim, *array.shape) + array.tobytes()


@pytest.mark.parametrize("name", ["cnn", "mlp"])
def test_the_examples_are_good_networks_that_pytorch_reads(program, name):
    path = EXAMPLES / f"{name}.safetensors"
    campaign = program.run("baseline", model={"path": path}, data={"path": BUNDLED})
    expected = forward(path, NORMALISED[:, None])
    np.testing.assert_allclose(campaign.logits(), expected, rtol=0, atol=1e-4)
    assert campaign.summary["accuracy"] == (expected.argmax(1) == LABELS).mean() > 0.88
    assert sum(file.stat().st_size for file in EXAMPLES.iterdir()) < 5_000_000


@pytest.mark.parametrize(
    ("x", "y"),
    [
        (PIXELS[:9], LABELS[:9]),
        (PIXELS[:9, ..., None], np.eye(10)[LABELS[:9]]),
        (PIXELS[:9].reshape(9, -1), LABELS[:9, None].astype(">i4")),
        (NORMALISED[:9, None], LABELS[:9].astype("f4")),
        (np.asfortranarray(NORMALISED[:9]).astype(">f8"), LABELS[:9].astype("u2")),
    ],
)
def test_npz_in_its_usual_forms(program, x, y):
    np.savez_compressed(program.folder / "data.npz", x=x, y=y)
    campaign = program.run("baseline", model=CNN, data={"path": "data.npz"})
    np.testing.assert_allclose(
        campaign.logits(), forward(CNN["path"], NORMALISED[:9, None]), rtol=0, atol=1e-4
    )
    assert [int(row["label"]) for row in campaign.table("logits")] == list(LABELS[:9])


def test_plain_idx_with_named_labels_and_classes(program):
    (program.folder / "pictures").write_bytes(idx(PIXELS[:50]))
    (program.folder / "answers").write_bytes(idx(LABELS[:50]))
    (program.folder / "names.txt").write_text("".join(f" sort {n}\r\n\r\n" for n in range(10)), "utf-16")
    data = {"path": "pictures", "labels": "answers", "classes": "names.txt"}
    campaign = program.run("resiliency", model=CNN, data=data, study={"trials": 100})
    assert [row["class"] for row in campaign.table("classes")[:10]] == [f"sort {n}" for n in range(10)]


@pytest.mark.parametrize("label_bytes", [1, 2])
def test_colour_images_from_cifar_and_with_channels_last(program, label_bytes):
    random = np.random.default_rng(1)
    pixels = random.integers(256, size=(12, 3, 32, 32), dtype=np.uint8)
    labels = np.arange(12, dtype=np.uint8) % 3
    records = np.column_stack([*[labels // 2] * (label_bytes - 1), labels, pixels.reshape(12, -1)])
    records.tofile(program.folder / "batch.bin")
    np.savez(program.folder / "last.npz", x=pixels.transpose(0, 2, 3, 1), y=labels)
    scaling = {"mean": [0.2, 0.5, 0.7], "std": [0.3, 0.2, 0.4]}
    program.run("train", data={"path": "last.npz", **scaling}, study={"epochs": 1, "output": "m.safetensors"})

    mean, std = (np.reshape(numbers, (3, 1, 1)) for numbers in scaling.values())
    expected = forward(program.folder / "m.safetensors", ((pixels / 255 - mean) / std).astype("f4"))
    for data in ({"path": "batch.bin", **scaling}, {"path": "last.npz"}):
        campaign = program.run("baseline", model={"path": "m.safetensors"}, data=data)
        np.testing.assert_allclose(campaign.logits(), expected, rtol=0, atol=1e-4)
        assert campaign.summary["accuracy"] == (expected.argmax(1) == labels).mean()


def test_a_network_trained_on_floats_remembers_their_normalisation(program):
    x = 100 + PIXELS[:200].astype("f4")
    np.savez(program.folder / "data.npz", x=x, y=LABELS[:200])
    study = {"architecture": "mlp", "epochs": 1, "output": "m.safetensors"}
    program.run("train", data={"path": "data.npz", "mean": 170, "std": 90}, study=study)
    logits = program.run("baseline", model={"path": "m.safetensors"}, data={"path": "data.npz"}).logits()
    np.testing.assert_allclose(logits, forward(program.folder / "m.safetensors", (x - 170) / 90), atol=1e-4)


@pytest.mark.parametrize(
    ("arrays", "message"),
    [
        ({"images": PIXELS[:3]}, "no array x; it holds images"),
        ({"x": PIXELS[:3], "y": LABELS[:2]}, "3 samples, but labels of shape 2"),
        ({"x": PIXELS[:3], "y": [0, 10, 1]}, "Sample 1 has the label 10"),
        ({"x": PIXELS[:3], "y": [0, -1, 1]}, "class numbers from 0"),
        ({"x": PIXELS[:3], "y": ["a", "b", "c"]}, 'label "a" matches 0'),
        ({"x": PIXELS[:3].astype("c8")}, "not plain numbers"),
        ({"x": PIXELS[:3].reshape(3, 14, 56)}, "shape 14x56"),
        ({"x": PIXELS[:0]}, "not a set of samples"),
        ({"x": NORMALISED[:3] * np.array([1, 1, np.nan]).reshape(3, 1, 1)}, "Sample 2 holds NaN"),
    ],
)
def test_unfit_arrays_are_refused(program, arrays, message):
    np.savez(program.folder / "data.npz", **arrays)
    with pytest.raises(RefusedError, match=message):
        program.run("baseline", model=CNN, data={"path": "data.npz"})


def test_cut_files_are_refused(program):
    np.savez(program.folder / "whole.npz", x=PIXELS[:3])
    archive = (program.folder / "whole.npz").read_bytes()
    files = {"a.npz": archive, "a.gz": BUNDLED.read_bytes(), "a.idx": idx(PIXELS[:3]), "a.bin": bytes(3073)}
    for name, whole in files.items():
        (program.folder / name).write_bytes(whole[:-30])
        with pytest.raises(RefusedError, match="truncated"):
            program.run("baseline", model=CNN, data={"path": name})
