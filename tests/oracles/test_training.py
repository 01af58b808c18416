"""Fine-tuning of imported networks against the same steps in PyTorch."""

import numpy as np
import pytest
import torch
from PIL import Image
from safetensors.torch import load_file, save_file
from torch import nn
from torchvision import models

from tests.oracles.exports import saved, settled
from tests.oracles.program import EXAMPLES, RefusedError
from tests.oracles.test_images import photo

IMAGES = EXAMPLES / "fashion-images-idx3-ubyte.gz"


def test_sgd_takes_pytorchs_steps(program):
    """All samples are the same, so neither the split nor the order matters."""
    layers = [nn.Conv2d(2, 4, 3, bias=False), nn.BatchNorm2d(4), nn.ReLU(), nn.Flatten(), nn.Linear(36, 3)]
    x, labels = torch.randn(1, 2, 5, 5).repeat(9, 1, 1, 1), torch.full((9,), 2)
    network = nn.Sequential(*layers).eval()
    inputs = saved(program, network, x, "exported.pt2")
    np.savez(program.folder / "data.npz", x=x.numpy(), y=labels.numpy())
    program.run("train", **inputs, study={"output": "tuned.safetensors", "epochs": 5})

    optimiser = torch.optim.SGD(network.train().parameters(), 0.001, 0.9)
    for _ in range(5):
        optimiser.zero_grad()
        nn.functional.cross_entropy(network(x[:2]), labels[:2]).backward()  # a quarter of the batch
        optimiser.step()
    tuned = load_file(program.folder / "tuned.safetensors")
    for name, tensor in tuned.items():
        torch.testing.assert_close(tensor, network.state_dict()[name], atol=1e-6, rtol=1e-4)
    logits = program.run("baseline", **inputs | {"model": {"path": "tuned.safetensors"}}).logits()
    np.testing.assert_allclose(logits, network.eval()(x).detach(), atol=1e-5)


@pytest.mark.parametrize(
    ("make", "name"),
    [
        (lambda: models.VisionTransformer(32, 8, 1, 2, 16, 16, num_classes=9), "old.onnx"),
        (lambda: models.VisionTransformer(32, 8, 1, 2, 16, 16, num_classes=9), "scripted.pt"),
        (lambda: models.shufflenet_v2_x0_5(num_classes=9), "checkpoint.pth"),
    ],
)
def test_a_new_last_layer_learns_the_folders_and_opens_again(program, make, name):
    for number in range(48):
        folder = program.folder / "images" / ["red", "green", "blue"][number % 3]
        folder.mkdir(parents=True, exist_ok=True)
        pixels = np.array(photo(40, 32, number)) // 4
        pixels[..., number % 3] += 150
        Image.fromarray(pixels).save(folder / f"{number}.png")
    x = torch.randn(4, 3, 32, 32)
    model = saved(program, settled(make(), x), x, name)["model"]
    study = {"output": "tuned.safetensors", "epochs": 40, "optimiser": "adamw", "batch_size": 43}
    trained = program.run(
        "train", model=model, data={"path": "images", "crop": 32, "preset": "cifar"}, study=study
    )
    assert trained.summary["accuracy"] == 1
    campaign = program.run(
        "resiliency", model={"path": "tuned.safetensors"}, data={"path": "images"}, study={"trials": 30}
    )
    assert [row["class"] for row in campaign.table("classes")[:3]] == ["blue", "green", "red"]
    assert (
        program.run("baseline", model={"path": "tuned.safetensors"}, data={"path": "images"}).summary[
            "accuracy"
        ]
        > 0.95
    )


def test_training_under_faults_makes_the_network_bear_them(program):
    faults, accuracies = {"format": "int8"}, []
    for ber in 0, 0.02:
        study = {"output": "tuned.safetensors", "epochs": 6, "fault_ber": ber, "learning_rate": 0.01}
        program.run(
            "train",
            model={"path": EXAMPLES / "cnn.safetensors"},
            data={"path": IMAGES},
            faults=faults,
            study=study,
        )
        inputs = {
            "model": {"path": "tuned.safetensors"},
            "data": {"path": IMAGES, "limit": 300},
            "faults": faults,
        }
        accuracies.append(
            float(program.run("ber-sweep", **inputs, study={"ber": 0.02}).table("points")[0]["accuracy"])
        )
    assert accuracies[1] > accuracies[0] + 0.03


def test_weights_that_open_are_still_not_overwritten(program):
    save_file(models.shufflenet_v2_x0_5().state_dict(), program.folder / "theirs.safetensors")
    with pytest.raises(RefusedError, match="did not train it"):
        program.run("train", data={"path": IMAGES}, study={"output": "theirs.safetensors"})
