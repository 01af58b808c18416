"""Small valid files for each parser, from which the fuzzer starts."""

import gzip
import io
import json
import zipfile
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import onnx
import torch
from safetensors.torch import save
from torch import nn

from tests.oracles.mishaps import CAMPAIGNS
from tests.oracles.program import EXAMPLES, Program
from tests.oracles.test_onnx import CASES, text_model

IDX = bytes([0, 0, 8, 3, 0, 0, 0, 2, 0, 0, 0, 2, 0, 0, 0, 2, *range(8)])


def written(write: Callable[[Any], object]) -> bytes:
    write(file := io.BytesIO())
    return file.getvalue()


def unzipped(write: Callable[[Any], object]) -> bytes:
    """As tests/fuzz/parsers.cpp takes an archive."""
    archive = zipfile.ZipFile(io.BytesIO(written(write)))
    return b"<<<<".join(name.encode() + b"\n" + archive.read(name) for name in archive.namelist())


def models(program: Program) -> Iterator[tuple[str, bytes]]:
    for case in CASES:
        yield "onnx", text_model(*case).SerializeToString()  # type: ignore[no-untyped-call]
    network = nn.Sequential(
        nn.Conv2d(1, 2, 2), nn.BatchNorm2d(2), nn.ReLU(), nn.Flatten(), nn.Linear(8, 2)
    ).eval()
    x = torch.zeros(2, 1, 3, 3)
    yield "pt2", unzipped(lambda file: torch.export.save(torch.export.export(network, (x,)), file))
    yield "checkpoint", unzipped(lambda file: torch.save({"model": network.state_dict(), "epoch": 3}, file))
    yield "safetensors", save(network.state_dict(), {"format": "pt"})
    torch.onnx.export(network, (x,), program.folder / "m.onnx", dynamo=False, do_constant_folding=False)
    yield "onnx", onnx.load(program.folder / "m.onnx").SerializeToString()
    np.savez(program.folder / "d.npz", x=torch.rand(4, 1, 3, 3), y=[0, 1, 0, 1])
    program.run(
        "train",
        model={"path": "m.onnx"},
        data={"path": "d.npz"},
        study={"epochs": 1, "output": "t.safetensors"},
    )
    yield "safetensors", (program.folder / "t.safetensors").read_bytes()


def seeds(program: Program) -> Iterator[tuple[str, bytes]]:
    yield from models(program)
    for array in np.ones((2, 3), ">f4"), np.ones((2, 2, 2), "u1", order="F"):
        yield "arrays", written(lambda file: np.save(file, array))  # noqa: B023
    yield "arrays", written(lambda file: np.savez(file, x=np.ones((2, 2)), y=["a", "bc"]))
    yield from [("arrays", IDX), ("arrays", gzip.compress(IDX)), ("cifar", bytes(3073))]
    yield from [
        ("table", b'a;b;label\n1,5;2;"x y"\n3;4;z\n'),
        ("table", b"1,2\n3,4e1\n"),
        ("labels", b"file,label\na,1\nb,2\nc,x\n"),
    ]
    yield "faults", b'layer,index,bit,sample\nconv1,"(0, 0, 1, 0)",30,4\n'
    yield "faults", b"layer,index,mask,fault_set\nfc2,3,0x80,1\nfc2,4,0x3,1\n"
    yield "delays", b"delay\n1\n"
    forest = json.loads((EXAMPLES.parent / "programs/forest.json").read_text())
    yield "forest", json.dumps(forest | {"trees": [forest["byCount"]], "cart": forest["byCount"]}).encode()
    for file in [*CAMPAIGNS.glob("*.toml"), *EXAMPLES.glob("*.toml")]:
        yield "campaign", file.read_bytes()
