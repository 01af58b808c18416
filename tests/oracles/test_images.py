"""Folders of images against Pillow and torchvision."""

import json

import numpy as np
import pytest
import timm
import torch
from PIL import Image, ImageOps
from torch import nn
from torchvision import transforms

from tests.oracles.exports import saved, settled
from tests.oracles.program import RefusedError

SIDE = 14


def photo(width=50, height=37, seed=0):
    coarse = np.random.default_rng(seed).integers(256, size=(5, 6, 3), dtype=np.uint8)
    return Image.fromarray(coarse).resize((width, height), Image.Resampling.BICUBIC)


def pixel_model(program, channels=3):
    """Its logits are its input."""
    return saved(program, nn.Flatten(), torch.zeros(1, channels, SIDE, SIDE), "exported.pt2")["model"]


def fill(folder, names):
    for number, name in enumerate(names):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        photo(seed=number).save(folder / name)
    return folder


@pytest.fixture
def four_classes(program):
    network = nn.Sequential(nn.Flatten(), nn.Linear(3 * SIDE * SIDE, 4))
    return saved(program, network, torch.zeros(1, 3, SIDE, SIDE), "exported.pt2")["model"]


def labels_of(campaign):
    return [row["label"] for row in campaign.table("logits")]


@pytest.mark.parametrize(("channels", "interpolation"), [(3, "bilinear"), (3, "bicubic"), (1, "bilinear")])
def test_every_kind_of_image_is_read_as_pillow_reads_it(program, channels, interpolation):
    folder = program.folder / "kuvat 图片"
    folder.mkdir()
    photo().convert("L").save(folder / "a grey.png")
    photo().convert("CMYK").save(folder / "b cmyk.jpg", quality=95)
    Image.merge("RGBA", [*photo().split(), photo(seed=1).convert("L")]).save(folder / "c alpha.png")
    photo().convert("P").save(folder / "d palette.gif")
    photo(30, 61).save(folder / "e png in disguise.JPEG", "PNG")
    photo(9, 11).save(folder / "f small.bmp")
    for orientation in range(2, 9):
        exif = Image.Exif()
        exif[0x0112] = orientation
        photo().save(folder / f"g{orientation}.jpg", exif=exif)
    paths = sorted(folder.iterdir())
    for stray in "Thumbs.db", "._a grey.png", "notes.jpg":
        (folder / stray).write_text("no image")

    data = {"path": folder, "resize": 17, "interpolation": interpolation}
    campaign = program.run("baseline", model=pixel_model(program, channels), data=data)
    resize = transforms.Resize(17, transforms.InterpolationMode(interpolation))
    steps = transforms.Compose([resize, transforms.CenterCrop(SIDE), transforms.ToTensor()])
    for path, logits in zip(paths, campaign.logits(), strict=True):
        image = (
            ImageOps.exif_transpose(Image.open(path)).convert("RGB").convert("RGB" if channels == 3 else "L")
        )
        np.testing.assert_allclose(logits, steps(image).flatten(), atol=2.1 / 255, err_msg=path.name)
    assert "they are not images or have no class: 3" in campaign.result["notes"]
    assert campaign.summary["accuracy"] is None


def test_the_imagenet_preset_is_torchvisions(program):
    folder = fill(program.folder / "images", ["a.png"])
    campaign = program.run(
        "baseline", model=pixel_model(program), data={"path": folder, "preset": "ImageNet"}
    )
    expected = transforms._presets.ImageClassification(crop_size=SIDE, resize_size=16)(photo())
    np.testing.assert_allclose(campaign.logits()[0], expected.flatten(), atol=0.02)


@pytest.mark.parametrize("source", ["keys", "config.json"])
def test_timms_weights_get_timms_preprocessing(program, source):
    x = torch.randn(2, 3, 64, 64)
    network = settled(timm.create_model("resnet18", num_classes=5), x)
    model = saved(program, network, x, "weights.safetensors")["model"]
    folder = fill(program.folder / "images", ["a.png"])
    steps = {"mean": [0.5, 0.4, 0.3], "std": [0.2, 0.3, 0.4], "interpolation": "bicubic"}
    config = {"input_size": [3, 224, 224], "crop_pct": 0.95, **steps}
    data = {"path": folder, "resize": 235, **steps}
    photo(400, 300).save(folder / "a.png")
    if source == "config.json":
        config["input_size"], data = [3, 160, 160], {"path": folder}
        (program.folder / source).write_text(json.dumps({"pretrained_cfg": {}}))
        with pytest.raises(RefusedError, match="needs a valid input_size"):
            program.run("baseline", model=model, data=data)
        (program.folder / source).write_text(json.dumps({"pretrained_cfg": config}))
    expected = network(timm.data.create_transform(**config)(photo(400, 300))[None]).detach()
    logits = program.run("baseline", model=model, data=data).logits()
    np.testing.assert_allclose(logits, expected, atol=1e-3 * expected.abs().max().item())


def test_folders_are_mapped_to_outputs_or_the_message_says_why_not(program, four_classes):
    def run(names, **more):
        folder = fill(program.folder / "-".join(names), [f"{name}/x.png" for name in names])
        return program.run("baseline", model=four_classes, data={"path": folder, **more})

    assert labels_of(run(["3", "0", "02"])) == ["0", "2", "3"]
    assert labels_of(run(["ha\u0308me"], classes=["a", "b", "H\u00e4me", "c"])) == ["2"]
    listed = ["n01 tench, Tinca tinca", "n02 goldfish", "n03 great white shark", "n04 hen"]
    assert labels_of(run(["n04", "Great_White_Shark", "tench"], classes=listed)) == ["2", "3", "0"]
    complete = run(["dog", "Zebra", "ant", "cat"])
    assert labels_of(complete) == ["0", "1", "2", "3"]
    assert "alphabetical" in complete.result["notes"]
    with pytest.raises(RefusedError, match=r"2 classes.*4 outputs.*data.classes"):
        run(["cat", "dog"])
    with pytest.raises(RefusedError, match=r'"goldfsh" matches 0'):
        run(["goldfsh"], classes=listed)
    with pytest.raises(RefusedError, match="has the label 4"):
        run(["1", "2", "3", "4"])


@pytest.mark.parametrize(
    "table",
    [
        "file,label\nb.png,2\nsub/a.png,0\n",
        "b.png,2\na.png,0",
        "\ufeffMy labels;;\r\n\r\nNote; Class ; Filename\r\nx;2,0; B.PNG\r\n;;\r\ny;0,0;sub\\a.png\r\n",
        "label\tid\nhen\tb\nCAT\ta\n",
    ],
)
def test_labels_come_from_a_table_as_people_save_it(program, four_classes, table):
    folder = fill(program.folder / "images", ["sub/a.png", "b.png", "unlisted.png"])
    (folder / "labels.csv").write_text(table, newline="")
    data = {"path": folder, "labels": folder / "labels.csv", "classes": ["cat", "dog", "hen", "owl"]}
    campaign = program.run("baseline", model=four_classes, data=data)
    assert labels_of(campaign) == ["2", "0"]
    assert "have no class: 1" in campaign.result["notes"]


def test_a_missing_image_and_an_empty_folder_are_named(program, four_classes):
    folder = fill(program.folder / "images", ["a.png"])
    (program.folder / "labels.csv").write_text("file,label\na.png,1\ngone.png,2\n")
    with pytest.raises(RefusedError, match=r'Line 3: .* 0 images of the name "gone.png"'):
        program.run("baseline", model=four_classes, data={"path": folder, "labels": "labels.csv"})
    (folder / "a.png").unlink()
    with pytest.raises(RefusedError, match="no images"):
        program.run("baseline", model=four_classes, data={"path": folder})
