"""Small files that ask for too much are refused soon, under a cap on memory."""

import gzip
import json
import struct
import subprocess
import zipfile

import numpy as np
import onnx
import pytest
import torch
from PIL import Image

from tests.oracles.example_network import IMAGES, MODEL
from tests.oracles.program import BINARIES
from tests.oracles.test_onnx import text_model

CAP_MIB = 2500  # mimalloc reserves 1 GiB of it
SECONDS = 10  # of processor time, which other tests do not stretch


def refusal(program, file):
    limits = ["prlimit", f"--data={CAP_MIB << 20}", f"--cpu={SECONDS}"]
    command = [
        *limits,
        BINARIES / "seula",
        "run",
        file,
        "--db",
        program.folder / "campaigns.db",
        "--threads",
        "2",
    ]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 1, done.stderr
    assert not (program.folder / "campaigns.db").exists()
    return done.stderr


def sparse(path):
    with path.open("wb") as file:
        file.truncate(100 << 30)


def zeros(start):
    def write(path):
        with gzip.open(path, "wb", 1) as file:
            file.writelines([start, *[bytes(1 << 20)] * 80])

    return write


def lying_zip(path):
    np.savez_compressed(path, x=np.zeros(9))
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("y.npy", b"")
        archive.getinfo("y.npy").file_size = 1 << 40


def safetensors(header, data=b""):
    return lambda path: path.write_bytes(struct.pack("<Q", len(header)) + header.encode() + data)


def operators(nodes):
    return lambda path: onnx.save(text_model(nodes, {}, 13), path)


def doubling_pickle(path):
    doubled = b"".join(b"h%ch%c\x93\x94" % (step, step) for step in range(60))
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("a/data.pkl", b"\x8c\x01a\x94" + doubled + b".")


def narrow_image(path):
    path.mkdir()
    Image.new("RGB", (1, 600_000)).save(path / "a.png")


TENSOR = {"dtype": "F32", "shape": [1], "data_offsets": [0, 4]}
MODELS = [
    ("m.onnx", sparse, "too large"),
    ("m.onnx", operators("r = Constant<value_ints=[1,999,999,999]>() y = Tile(x, r)"), "too large"),
    (
        "m.onnx",
        operators("y = MaxPool<kernel_shape=[1073741824,1], pads=[536870912,0,536870912,0]>(x)"),
        "pads",
    ),
    ("m.safetensors", safetensors('{"a":' + "[" * 400_000 + "]" * 400_000 + "}"), "nested"),
    ("m.safetensors", safetensors(json.dumps({"a": TENSOR, "b": TENSOR}), bytes(8)), "damaged"),
    ("m.pth", doubling_pickle, "damaged"),
    ("m.pth", lambda path: torch.save({"w": torch.zeros(1).expand(1 << 20, 1 << 20)}, path), "too large"),
]
DATA = [
    ("d.csv", sparse, "too large"),
    ("d.npz", lying_zip, "too large"),
    ("d.gz", zeros(b"text"), "expands"),
    ("d.gz", zeros(bytes([0, 0, 8, 2]) + struct.pack(">II", 1, 1)), "expands"),
    ("d.gz", zeros(bytes([0, 0, 8, 2]) + struct.pack(">II", 1 << 30, 784)), "too large"),
    ("images", narrow_image, "too narrow"),
]


@pytest.mark.parametrize(("name", "write", "message"), MODELS + DATA)
def test_an_oversized_input_is_refused(program, name, write, message):
    write(program.folder / name)
    inputs = {"model": MODEL, "data": {"path": IMAGES}} | {
        "model" if name.startswith("m.") else "data": {"path": name}
    }
    assert message in refusal(program, program.campaign_file("baseline", **inputs))


def test_a_deep_key_is_refused(program):
    (file := program.folder / "deep.toml").write_text("a." * 500_000 + "a = 1")
    assert "nested" in refusal(program, file)


def test_a_campaign_too_large_for_the_memory_says_so_before_it_starts(program):
    np.savez(program.folder / "d.npz", x=np.zeros((4000, 1, 128, 128), "u1"), y=np.arange(4000) % 2)
    study = {"batch_size": 3000, "output": "t.safetensors"}
    errors = refusal(program, program.campaign_file("train", data={"path": "d.npz"}, study=study))
    assert f"of memory, and there are {CAP_MIB} MiB" in errors
