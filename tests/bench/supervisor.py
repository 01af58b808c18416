"""Both supervisors on ResNet-20 and the MNIST CNN, their cost in ONNX Runtime, and 1,000 classes."""

import timeit
from functools import partial
from pathlib import Path

import numpy as np
import onnx
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file

from tests.bench.markdown import print_header, print_row
from tests.bench.models import PRETRAINED
from tests.oracles import deployment, resnet20
from tests.oracles.program import REFERENCE, Campaign, Program, Section

METRICS = ("auroc", "accuracy", "tpr", "fpr", "precision", "f2", "false_alarm_rate")


def mnist_inputs(program: Program) -> dict[str, Section]:
    """Seula's CNN as ONNX, so that ONNX Runtime can run it too."""
    data = {"path": REFERENCE / "mnist/train-images-idx3-ubyte.gz", "preset": "mnist"}
    program.run("train", data=data, study={"output": "mnist.safetensors"})
    network = deployment.seulas_cnn(load_file(program.folder / "mnist.safetensors"))
    deployment.export(network, torch.zeros(1, 1, 28, 28), program.folder / "mnist.onnx")
    return {
        "model": {"path": program.folder / "mnist.onnx"},
        "data": data | {"path": REFERENCE / "mnist/t10k-images-idx3-ubyte.gz"},
    }


def print_metrics(title: str, campaign: Campaign) -> None:
    rows = {row["metric"]: row for row in campaign.table("metrics")}
    cells = (f"{float(rows[name]['mean']):.3f} ± {float(rows[name]['std']):.3f}" for name in METRICS)
    print_row(title, *cells, f"{campaign.wall_seconds:.0f}")


def added_in_onnx_runtime(network: Path, supervisor: Path, batch: int) -> float:
    sessions = [
        deployment.session(each) for each in (onnx.load(network), deployment.joined(network, supervisor))
    ]
    (given,) = sessions[0].get_inputs()
    feed = {given.name: np.random.default_rng(1).normal(size=(batch, *given.shape[1:])).astype(np.float32)}
    # In turns, so that both meet the same machine.
    runs = [partial(each.run, None, feed) for each in sessions]
    times = [[timeit.timeit(each, number=3) for each in runs] for _ in range(100)]
    alone, both = np.min(times, 0)
    return float(both / alone - 1)


def run(program: Program) -> None:
    networks = {
        "ResNet-20": {"model": resnet20.MODEL, "data": resnet20.data()},
        "MNIST CNN": mnist_inputs(program),
    }
    campaigns = {}
    print_header(
        "supervisor", "AUROC", "accuracy", "TPR", "FPR", "precision", "F2", "false alarms", "seconds"
    )
    for name, inputs in networks.items():
        for variant in "paper", "extended":
            campaigns[name, variant] = program.run("supervisor", **inputs, study={"variant": variant})
            print_metrics(f"{name}, {variant}", campaigns[name, variant])
    most = program.run("supervisor", **networks["ResNet-20"], study={"variant": "paper", "rows": 40_000})
    print_metrics(f"ResNet-20, paper, {most.summary['rows']:,} rows", most)

    print()
    print_header(
        "AUROC; recall at false alarms", "paper", "extended", "top-2 margin", "softmax", "range check"
    )
    for name in networks:
        rows = campaigns[name, "paper"].table("baselines")[:1] + campaigns[name, "extended"].table(
            "baselines"
        )
        numbers = ([float(row[column]) for column in ("auroc", "recall", "false_alarm_rate")] for row in rows)
        print_row(name, *("{:.3f}; {:.2%} at {:.2%}".format(*each) for each in numbers))

    print()
    print_header("added", "parameters", "Seula, 1", "Seula, 32", "ONNX Runtime, 1", "ONNX Runtime, 32")
    for (name, variant), campaign in campaigns.items():
        shares = [float(row["overhead"]) for row in campaign.table("overhead")]
        shares += [
            added_in_onnx_runtime(networks[name]["model"]["path"], campaign.saved("onnx"), batch)
            for batch in (1, 32)
        ]
        print_row(f"{name}, {variant}", *(f"{share:.1%}" for share in shares))

    print()
    print_header("ResNet-20 in Q6.10", "BER", "network", "decisions", "recall", "undetected", "reloaded")
    for variant in "paper", "extended":
        study = {"ber": [1e-7, 1e-6, 1e-5, 1e-3], "supervisor": campaigns["ResNet-20", variant].result["id"]}
        faults = {"format": "q6.10", "targets": ["weights", "biases"]}
        sweep = program.run(
            "ber-sweep", model=resnet20.MODEL, data=resnet20.data(500), faults=faults, study=study
        )
        for row in sweep.table("supervisor"):
            columns = "network_accuracy", "supervisor_accuracy", "recall", "undetected", "reloaded_accuracy"
            print_row(variant, row["ber"], *(f"{float(row[name]):.2%}" for name in columns))


def thousand_classes(program: Program) -> None:
    hf_hub_download(PRETRAINED, "config.json")
    inputs: dict[str, Section] = {
        "model": {"path": hf_hub_download(PRETRAINED, "model.safetensors")},
        "data": {"path": REFERENCE / "imagenet-sample"},
    }
    for variant in "paper", "extended":
        campaign = program.run("supervisor", **inputs, study={"variant": variant, "budget": 20_000})
        print(
            f"\n{variant}, {campaign.wall_seconds:.0f} s: {campaign.result['finding']}",
            *campaign.result["caveats"],
            sep="\n",
        )
        print(campaign.summary["rows"], "rows", campaign.table("overhead"))
