"""Full-size networks in every format against PyTorch, and a pretrained ResNet-50 against timm."""

import shutil
from pathlib import Path

import timm
import torch
from huggingface_hub import hf_hub_download
from PIL import Image
from timm.data.config import resolve_model_data_config
from timm.data.transforms_factory import create_transform
from torchvision import models

from tests.bench.markdown import print_header, print_row
from tests.bench.scale import measure
from tests.oracles.exports import EXPORTERS, failures_by_engine, logit_error, saved, settled
from tests.oracles.program import REFERENCE, Program

PAPERS = [
    "resnet18",
    "resnet34",
    "resnet50",
    "efficientnet_v2_s",
    "mobilenet_v3_small",
    "shufflenet_v2_x2_0",
    "mnasnet1_3",
]
OTHERS = ["densenet121", "regnet_y_400mf", "convnext_tiny", "vit_b_16"]
TRIALS = 40
PRETRAINED = "timm/resnet50.a1_in1k"


def formats(program: Program) -> None:
    print(f"The largest error, relative to the largest logit; * if the engines differ on {TRIALS} flips")
    print_header("network", *EXPORTERS)
    for kind in PAPERS + OTHERS:
        torch.manual_seed(1)
        x = torch.randn(3, 3, 224, 224)
        network, cells = settled(models.get_model(kind, num_classes=37), x), []
        for name in EXPORTERS:
            if kind in OTHERS and name.endswith((".safetensors", ".pth")):
                cells.append("")
                continue
            inputs = saved(program, network, x, name)
            fast, reference = failures_by_engine(program, inputs, TRIALS)
            cells.append(
                f"{logit_error(program, inputs, network, x):.0e}" + ("" if fast == reference else " *")
            )
        print_row(kind, *cells)


def pretrained(program: Program) -> None:
    path = shutil.copy(hf_hub_download(PRETRAINED, "model.safetensors"), program.folder)
    folder = REFERENCE / "imagenet-sample"
    network = timm.create_model(f"hf-hub:{PRETRAINED}", pretrained=True).eval()
    steps = create_transform(**resolve_model_data_config(network))  # type: ignore[no-untyped-call]
    names = [line.split()[0] for line in (folder / "classes.txt").read_text().splitlines()]
    files = sorted(folder.glob("*/*"))
    with torch.no_grad():
        right = sum(
            names[network(steps(Image.open(file).convert("RGB"))[None]).argmax()] == file.parent.name
            for file in files
        )

    print(f"\n{PRETRAINED} on {len(files)} photos")
    print_header("program", "preprocessing", "accuracy")
    print_row("timm", "its own", f"{right / len(files):.1%}")
    hf_hub_download(PRETRAINED, "config.json")
    downloaded = hf_hub_download(PRETRAINED, "model.safetensors")
    for title, model, more in (
        ("the file as downloaded, beside its `config.json`", downloaded, {}),
        ("the file alone: the `imagenet` preset", path, {}),
        (
            "the file alone, with `resize = 235` and bicubic",
            path,
            {"resize": 235, "interpolation": "bicubic"},
        ),
    ):
        summary = program.run("baseline", model={"path": model}, data={"path": folder, **more}).summary
        print_row("Seula", title, f"{summary['accuracy']:.1%}")
    print()
    print_header("work", "seconds", "peak MB")
    measure(program, "`seula inspect`", "inspect", Path(path))
    for kind, study in (("resiliency", {"trials": 5000}), ("ber-sweep", {"draws": 2})):
        file = program.campaign_file(kind, model={"path": path}, data={"path": folder}, study=study)
        measure(program, f"{kind}, {next(iter(study))} = {next(iter(study.values()))}", "run", file)
