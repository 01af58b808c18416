"""The default BER sweep on ResNet-20 beside the Python injectors, and dense faults beside ONNX Runtime."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import onnxruntime

from tests.bench.markdown import print_header, print_row
from tests.oracles import resnet20
from tests.oracles.program import ROOT, Campaign, Program

IMAGES = int(os.environ.get("SEULA_SWEEP_IMAGES", "500"))
DENSE_IMAGES = 1000


def save_flips(campaign: Campaign, fault_sets: list[int], path: Path) -> None:
    """In the form that sweep_peer reads. The addresses give layer, element and bit."""
    lines = campaign.program.call("export", str(campaign.result["id"]), "faults").splitlines()
    columns = [
        lines[0].split(",").index(name) for name in ("fault_set", "entry", "memory_word", "memory_bit")
    ]
    sets, entries, words, bits = np.loadtxt(
        lines[1:], np.int64, delimiter=",", quotechar='"', usecols=columns
    ).T
    sizes = [-(-weight.numel() // 8) * 8 for weight in resnet20.weights_of(resnet20.network()).values()]
    firsts, slots = np.cumsum([0, *sizes]), entries * 8 + words * 2 + bits // 32
    layers = np.searchsorted(firsts, slots, "right") - 1
    counts = np.bincount(sets, minlength=max(fault_sets) + 1)[fault_sets]
    np.savez(path, flips=np.stack([layers, slots - firsts[layers], bits % 32], 1), ends=counts.cumsum())


def beside_injectors(program: Program) -> None:
    print(f"\nThe default sweep in FP32: 13 rates, 100 draws each, on {IMAGES} images")
    sweep = program.run("ber-sweep", model=resnet20.MODEL, data=resnet20.data(IMAGES))
    draws = sweep.table("draws")
    path = program.folder / "flips.npz"
    save_flips(sweep, [int(draw["fault_set"]) for draw in draws], path)
    ours = np.array([int(draw["correct"]) for draw in draws])
    print_header("injector", "seconds", "Seula's share", "setting", "draws with the same count")
    print_row("Seula", f"{sweep.wall_seconds:.1f}", "", "", "")
    pythons = {"MRFI": sys.executable, "FaultForge": os.environ["SEULA_FAULTFORGE_ENV"] + "/bin/python"}
    for tool, python in pythons.items():
        command = [python, "-m", "tests.bench.sweep_peer", tool, str(path), str(IMAGES)]
        peer = json.loads(subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout)
        share, agreeing = sweep.wall_seconds / peer["seconds"], (ours == peer["correct"]).sum()
        print_row(
            tool, f"{peer['seconds']:.1f}", f"{share:.3f}", peer["setting"], f"{agreeing:,} of {len(ours):,}"
        )


def onnx_runtime_seconds(passes: int) -> tuple[float, int]:
    """For so many fault-free passes over the images at its best batch size, and that size."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = len(os.sched_getaffinity(0))
    session = onnxruntime.InferenceSession(resnet20.MODEL["path"], options)
    images, name = resnet20.images(DENSE_IMAGES).numpy(), session.get_inputs()[0].name

    def seconds(batch: int, times: int) -> float:
        start = time.perf_counter()
        for first in list(range(0, len(images), batch)) * times:
            session.run(None, {name: images[first : first + batch]})
        return time.perf_counter() - start

    best = min((8, 20, 50, 125, 250), key=lambda batch: seconds(batch, 3))
    return seconds(best, passes), best


def beside_onnx_runtime(program: Program) -> None:
    print(f"\nFaults in every layer: 100 draws at a BER of 1e-2 on {DENSE_IMAGES:,} images")
    fault_free, batch = onnx_runtime_seconds(100)
    print_header("program", "seconds", "over ONNX Runtime's")
    print_row(f"ONNX Runtime {onnxruntime.__version__}, no faults, batch {batch}", f"{fault_free:.1f}", "")
    for name in ("int8", "q6.10"):
        inputs = {"model": resnet20.MODEL, "data": resnet20.data(DENSE_IMAGES), "faults": {"format": name}}
        seconds = program.run("ber-sweep", **inputs, study={"ber": 1e-2}).wall_seconds
        print_row(f"Seula, {name}", f"{seconds:.1f}", f"{seconds / fault_free:.2f}")


def run(program: Program) -> None:
    beside_injectors(program)
    beside_onnx_runtime(program)
