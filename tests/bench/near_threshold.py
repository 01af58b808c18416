"""The array's speed, and tuned autoencoders on three data sets."""

import subprocess
from pathlib import Path

from tests.bench.markdown import print_header, print_row
from tests.oracles import resnet20
from tests.oracles.program import BINARIES, EXAMPLES, REFERENCE, Program, Section

FASHION = Path("/usr/share/datasets/fashion-mnist")  # Debian's dataset-fashion-mnist
TRAINING_IMAGES = "train-images-idx3-ubyte.gz"


def run(program: Program) -> None:
    subprocess.run([BINARIES / "array_bench"], check=True)
    fashion: Section = {"path": EXAMPLES / "fashion-images-idx3-ubyte.gz"}
    print()
    print_header(
        "network",
        "samples",
        "seconds",
        "R²",
        "mean error",
        "late at 0.8: gates",
        "table",
        "at 0.6: gates",
        "table",
    )
    for name, model, data in (
        ("MLP", {"path": EXAMPLES / "mlp.safetensors"}, fashion),
        ("CNN", {"path": EXAMPLES / "cnn.safetensors"}, fashion),
        ("ResNet-20", resnet20.MODEL, {"path": resnet20.data()["path"], "preset": "cifar"}),
    ):
        campaign = program.run("near-threshold", model=model, data=data)
        summary = campaign.summary
        print_row(
            name,
            summary["samples"],
            f"{campaign.wall_seconds:.0f}",
            f"{summary['delay_r_squared']:.2f}",
            f"{summary['delay_error']:.1%}",
            *(
                f"{float(row[column]):.1%}"
                for row in campaign.table("agreement")[1:3]
                for column in ("late_by_gates", "late_by_table")
            ),
        )

    study = {"architecture": "autoencoder", "output": "autoencoder.safetensors"}
    trained = program.run("train", data={"path": REFERENCE / "mnist" / TRAINING_IMAGES}, study=study)
    tested = program.run(
        "baseline",
        model={"path": study["output"]},
        data={"path": REFERENCE / "mnist/t10k-images-idx3-ubyte.gz"},
    )
    print(f"\nThe autoencoder on MNIST: {tested.summary['accuracy']:.2%}, {trained.wall_seconds:.0f} s")


def tuning(program: Program) -> None:
    print_header(
        "data", "design", "widths", "error-free", "none", "te-drop", "mrff", "boost", "nJ", "seconds"
    )
    for name, path in (
        ("MNIST", REFERENCE / "mnist" / TRAINING_IMAGES),
        ("Fashion-MNIST", FASHION / TRAINING_IMAGES),
        ("CIFAR-10", resnet20.data()["path"]),
    ):
        if not path.exists():
            print_row(name, f"skipped: there is no {path}")
            continue
        campaign = program.run("near-threshold", data={"path": path}, study={"network": "tuned"})
        for design in campaign.table("designs"):
            rows = [row for row in campaign.table("networks") if row["network"] == design["network"]]
            print_row(
                name,
                design["network"],
                design["widths"],
                f"{float(rows[0]['error_free_accuracy']):.1%}",
                *(
                    f"{float(row['accuracy']):.1%} ± {50 * (float(row['high']) - float(row['low'])):.0f}"
                    for row in rows
                ),
                f"{float(rows[1]['energy']):.1f}",
                f"{campaign.wall_seconds:.0f}",
            )
