"""Each kind of campaign on a small input, and on one ten times as large."""

from collections.abc import Iterator
from pathlib import Path

from tests.oracles import resnet20
from tests.oracles.program import EXAMPLES, REFERENCE, ROOT, Program, Section


def fault_list(program: Program) -> Path:
    return program.fault_list(["layer", "index", "bit"], [("layer3.0.conv2", n, n % 32) for n in range(64)])


def campaigns(program: Program, size: int) -> Iterator[tuple[str, str, dict[str, Section]]]:
    """Their kinds, what they run on, and their sections."""

    def on_resnet(
        kind: str, images: int, more: str = "", **sections: Section
    ) -> tuple[str, str, dict[str, Section]]:
        return (
            kind,
            f"ResNet-20, {images:,} images{more}",
            {"model": resnet20.MODEL, "data": resnet20.data(images), **sections},
        )

    def on_example(
        kind: str, name: str, images: int, more: str = "", **sections: Section
    ) -> tuple[str, str, dict[str, Section]]:
        inputs: dict[str, Section] = {
            "model": {"path": EXAMPLES / f"{name}.safetensors"},
            "data": {"path": EXAMPLES / "fashion-images-idx3-ubyte.gz", "limit": images},
        }
        return kind, f"{name.upper()}, {images:,} images{more}", inputs | sections

    yield on_resnet("baseline", 1000 * size)
    yield on_resnet("replay", 500 * size, ", 64 faults", faults={"list": fault_list(program)})
    yield on_resnet("resiliency", 1000 * size, f", {20_000 * size:,} trials", study={"trials": 20_000 * size})
    yield on_resnet("ber-sweep", 50 * size, ", 20 draws", study={"draws": 20})
    yield on_resnet("worst-case", 30 * size, ", INT8", faults={"format": "int8"})
    yield on_example("supervisor", "cnn", 200 * size, f", {1000 * size:,} rows", study={"rows": 1000 * size})
    yield on_example("protection", "mlp", 100 * size, ", `best`", study={"search": "best", "draws": 20})
    yield on_example("near-threshold", "mlp", 40 * size)
    faults = {"site_trials": size, "trials": 100 * size}
    yield (
        "instructions",
        f"similarity.c, {100 * size:,} faults a variant",
        {"study": {"sources": [ROOT / "resources/programs/similarity.c"], **faults}},
    )
    data = {"path": REFERENCE / "mnist/train-images-idx3-ubyte.gz", "limit": 6000 * size}
    yield (
        "train",
        f"MLP, {6000 * size:,} MNIST images",
        {"data": data, "study": {"architecture": "mlp", "output": f"trained-{size}.safetensors"}},
    )


def small_and_large(program: Program) -> Iterator[tuple[str, Path]]:
    """A title and a campaign file, which the next one replaces."""
    for pair in zip(campaigns(program, 1), campaigns(program, 10), strict=True):
        for kind, inputs, sections in pair:
            yield f"{kind}: {inputs}", program.campaign_file(kind, **sections)
