"""TorchScript, exported programs, weight files and PyTorch's two ONNX exporters, against PyTorch."""

import json
import zipfile

import numpy as np
import pytest
import torch
from safetensors.torch import save_file
from torch import nn
from torch.nn import functional
from torchvision import models

from tests.oracles import resnet20
from tests.oracles.exports import EXPORTERS, failures_by_engine, logit_error, saved, settled
from tests.oracles.program import REFERENCE, RefusedError

GRAPH_FORMATS = [name for name in EXPORTERS if name.endswith((".onnx", ".pt", ".pt2"))]


class Assorted(nn.Module):
    """In-place operators, several results from one, normalisation inside, and a final softmax."""

    def __init__(self):
        super().__init__()
        self.register_buffer("mean", torch.rand(1, 3, 1, 1))
        self.first, self.norm = nn.Conv2d(3, 8, 3, padding=1), nn.BatchNorm2d(8)
        self.second, self.last = nn.Conv2d(4, 4, 3, padding=1, groups=2), nn.Linear(8, 6)

    def forward(self, x):
        x = self.norm(self.first((x - self.mean) / 0.5)).relu_()
        left, right = functional.interpolate(x, scale_factor=0.5, mode="bilinear").chunk(2, 1)
        left = self.second(left)
        left += right
        x = torch.cat([functional.silu(left), right], 1).flatten(2).max(2)[0]
        return self.last(functional.dropout(x, 0.5, self.training))


SMALL = {
    "assorted": Assorted,
    "vit": lambda: models.VisionTransformer(32, 8, 2, 4, 32, 48, num_classes=6),
    "convnext": lambda: models.ConvNeXt(
        [models.convnext.CNBlockConfig(8, 16, 1), models.convnext.CNBlockConfig(16, None, 1)], num_classes=6
    ),
}
KNOWN = {
    "resnet18": models.resnet18,
    "bottlenecks": lambda **more: models.ResNet(
        models.resnet.Bottleneck, [1, 2, 1, 1], groups=2, width_per_group=8, **more
    ),
    "efficientnet_v2_s": models.efficientnet_v2_s,
    "mobilenet_v3_small": models.mobilenet_v3_small,
    "mobilenet_v3_large": models.mobilenet_v3_large,
    "shufflenet_v2_x2_0": models.shufflenet_v2_x2_0,
    "mnasnet1_3": models.mnasnet1_3,
}


def layers_of(program, name):
    return json.loads(program.call("inspect", str(program.folder / name), "--json"))["layers"]


@pytest.mark.parametrize("name", GRAPH_FORMATS)
@pytest.mark.parametrize("kind", SMALL)
def test_each_format_gives_pytorchs_logits_and_weights_on_both_engines(program, kind, name):
    x = torch.randn(5, 3, 32, 32)
    network = settled(SMALL[kind](), x)
    inputs = saved(program, network, x, name)
    assert logit_error(program, inputs, network, x) < 1e-4
    fast, reference = failures_by_engine(program, inputs, 150)
    assert fast == reference
    assert "1" in fast

    campaign = program.run(
        "resiliency", **inputs, faults={"targets": ["weights", "activations"]}, study={"trials": 10}
    )
    assert campaign.result["engine"] == "fast"
    bits = {
        row["parameter"]: int(row["bits"])
        for row in campaign.table("layers")
        if ".output" not in row["parameter"]
    }
    weights = [each for key, each in network.named_parameters() if key.endswith("weight") and each.dim() > 1]
    assert sum(bits.values()) == 32 * sum(each.numel() for each in weights)
    assert not [name for name in bits if "onnx::" in name or name.startswith("val_")]


@pytest.mark.parametrize("name", ["old.onnx", "traced.pt", "exported.pt2"])
def test_a_transformer_exported_on_a_fixed_larger_batch_runs(program, name):
    x = torch.randn(5, 3, 32, 32)
    network = settled(SMALL["vit"](), x)
    inputs = saved(program, network, x, name)
    {
        "old.onnx": lambda path: torch.onnx.export(network, (x[:3],), path, dynamo=False),
        "traced.pt": lambda path: torch.jit.trace(network, x[:3], check_trace=False).save(path),
        "exported.pt2": lambda path: torch.export.save(torch.export.export(network, (x[:3],)), path),
    }[name](program.folder / name)
    assert logit_error(program, inputs, network, x) < 1e-4


@pytest.mark.parametrize(
    ("kind", "name"), [(kind, list(EXPORTERS)[-1 - n % 2]) for n, kind in enumerate(KNOWN)]
)
def test_weight_files_are_recognised(program, kind, name):
    x = torch.randn(6, 3, 64, 64)
    network = settled(KNOWN[kind](num_classes=7), x)
    assert logit_error(program, saved(program, network, x, name), network, x) < 1e-4


@pytest.mark.skipif(not REFERENCE.exists(), reason="../shared/reference is absent")
def test_resnet20_opens_from_its_weights_but_not_from_a_legacy_pickle(program):
    campaign = program.run(
        "baseline", model={"path": REFERENCE / "resnet20/resnet20.safetensors"}, data=resnet20.data(100)
    )
    np.testing.assert_allclose(
        campaign.logits(), np.load(REFERENCE / "resnet20/logits-first-100.npy"), atol=1e-4
    )
    with pytest.raises(RefusedError, match=r"legacy pickle(.|\n)*torch.export.save"):
        program.call("inspect", str(REFERENCE / "resnet20/legacy-checkpoint.th"))


class Branching(nn.Module):
    def __init__(self):
        super().__init__()
        self.one, self.other = nn.Linear(4, 3), nn.Linear(4, 3)

    def forward(self, x):
        if x.sum() > 0:
            return self.one(x)
        return self.other(x)


class Conditional(Branching):
    def forward(self, x):
        return torch.cond(x.sum() > 0, lambda x: self.one(x), lambda x: self.other(x), (x,))


class WritesIntoPart(Branching):
    def forward(self, x):
        y = self.one(x)
        y[:, 1:] = self.other(x)[:, :2]
        return y


@pytest.mark.parametrize(
    ("make", "name"),
    [(Branching, "scripted.pt"), (Conditional, "exported.pt2"), (WritesIntoPart, "scripted.pt")],
)
def test_what_depends_on_the_data_runs_on_the_reference_engine(program, make, name):
    network, x = make().eval(), torch.randn(12, 4)
    inputs = saved(program, network, x, name)
    assert logit_error(program, inputs, lambda x: torch.cat([network(row[None]) for row in x]), x) < 1e-6
    campaign = program.run("resiliency", **inputs, faults={"bits": 30}, study={"trials": 200})
    assert campaign.result["engine"] == "reference"
    assert "reference engine" in campaign.result["notes"]
    assert {row["parameter"] for row in campaign.table("layers") if row["failures"] != "0"} == {
        "one.weight",
        "other.weight",
    }


def test_frozen_half_and_tied_modules_open(program):
    x, shared = torch.randn(4, 6), nn.Linear(6, 6)
    network = nn.Sequential(shared, nn.Tanh(), shared, nn.Linear(6, 3), nn.Softmax(1)).eval()
    inputs = saved(program, network, x, "exported.pt2")
    assert logit_error(program, inputs, network[:-1], x) < 1e-6
    assert sum(layer["role"] == "weight" for layer in layers_of(program, "exported.pt2")) == 2
    torch.jit.freeze(torch.jit.script(network)).save(program.folder / "frozen.pt")
    assert [layer["parameter"] for layer in layers_of(program, "frozen.pt")] == [
        "linear1.weight",
        "linear1.bias",
        "linear2.weight",
        "linear2.bias",
    ]
    torch.jit.script(network.half()).save(program.folder / "half.pt")
    assert {layer["format"] for layer in layers_of(program, "half.pt")} == {"fp16"}
    assert logit_error(program, inputs | {"model": {"path": "half.pt"}}, network.float()[:-1], x) < 1e-6


class OddRanks(nn.Module):
    def __init__(self):
        super().__init__()
        self.grouped, self.shared = nn.Conv1d(2, 4, 3, groups=2), nn.Conv1d(4, 4, 1)
        self.transposed, self.volume = nn.ConvTranspose1d(4, 2, 3, stride=2), nn.Conv3d(2, 5, (1, 1, 13))

    def forward(self, x):
        x = self.shared(self.shared(self.grouped(x)).tanh())
        return self.volume(self.transposed(x)[:, :, None, None]).flatten(1)


@pytest.mark.parametrize("name", ["old.onnx", "scripted.pt", "exported.pt2"])
def test_flips_in_grouped_shared_and_transposed_weights_of_any_rank_land_as_in_pytorch(program, name):
    network, x = OddRanks().eval(), torch.randn(40, 2, 8)
    inputs = saved(program, network, x, name)
    weights = {key: each.data.view(-1) for key, each in network.named_parameters() if "weight" in key}
    flips = [(key, index) for key, each in weights.items() for index in range(len(each))]
    (program.folder / "flips.csv").write_text(
        "layer,index,bit\n" + "".join(f"{key},{index},31\n" for key, index in flips)
    )
    expected, answers = [], network(x).argmax(1)
    for key, index in flips:
        weights[key][index] *= -1
        expected.append(str((network(x).argmax(1) != answers).sum().item()))
        weights[key][index] *= -1
    assert set(expected) != {"0"}
    table = program.run("replay", **inputs, faults={"list": "flips.csv"}).table("faults")
    assert [row["top1_changed"] for row in table] == expected


def test_an_onnx_model_in_half_precision_has_fp16_targets(program):
    network, x = (
        nn.Sequential(nn.Conv2d(3, 4, 3), nn.ReLU(), nn.Flatten(), nn.Linear(16, 5)),
        torch.randn(4, 3, 4, 4),
    )
    inputs = saved(program, network.half().eval(), x.half(), "old.onnx")
    assert {layer["format"] for layer in layers_of(program, "old.onnx")} == {"fp16"}
    assert logit_error(program, inputs, network.float(), x.half().float()) < 1e-6


class RunsOnLoading(Branching):
    @torch.jit.export
    def __getstate__(self):
        return (self.training,)

    @torch.jit.export
    def __setstate__(self, state: tuple[bool]):
        self.training = state[0]


class Saves(Branching):
    def forward(self, x):
        torch.save(x, "stolen.pt")
        return self.one(x)


class ReadsFile(Branching):
    def forward(self, x):
        return self.one(x) + torch.from_file("secret", size=3)


class Touches:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return self.path.touch, ()


def test_what_reaches_outside_or_trains_is_refused(program):
    path = program.folder / "model.pt"
    for make, message in (
        (RunsOnLoading, "run on loading"),
        (Saves, "aten::save"),
        (ReadsFile, "aten::from_file"),
    ):
        torch.jit.script(make()).save(path)
        with pytest.raises(RefusedError, match=message):
            program.call("inspect", str(path))
    torch.jit.trace(Assorted(), torch.randn(2, 3, 8, 8), check_trace=False).save(path)
    with pytest.raises(RefusedError, match=r"model.eval\(\)"):
        program.call("inspect", str(path))

    state = models.shufflenet_v2_x0_5().state_dict()
    torch.save({"model": state, "trap": Touches(program.folder / "touched")}, path)
    assert len(layers_of(program, "model.pt")) > 100
    assert not (program.folder / "touched").exists()


def test_unknown_and_damaged_files_get_a_message(program):
    state = models.shufflenet_v2_x0_5().state_dict()
    path = program.folder / "model.safetensors"
    cases = [
        (Assorted().state_dict(), "no weights of a network that Seula knows"),
        (state | {"attention.weight": torch.ones(3)}, "further tensor attention.weight"),
        (
            {name: each for name, each in state.items() if name != "conv5.1.bias"},
            "lacks the tensor conv5.1.bias",
        ),
    ]
    for tensors, message in cases:
        save_file(tensors, path)
        with pytest.raises(RefusedError, match=message + r"(.|\n)*torch.export"):
            program.call("inspect", str(path))
    torch.save(nn.Linear(2, 2), program.folder / "module.pth")
    with pytest.raises(RefusedError, match=r"torch\.export"):
        program.call("inspect", str(program.folder / "module.pth"))

    x = torch.randn(2, 3, 8, 8)
    for name in "scripted.pt", "exported.pt2", "checkpoint.pth":
        saved(program, Assorted().eval(), x, name)
        whole = (program.folder / name).read_bytes()
        (program.folder / name).write_bytes(whole[: len(whole) // 2])
        with pytest.raises(RefusedError, match="truncated"):
            program.call("inspect", str(program.folder / name))


def test_unknown_operators_of_an_exported_program_are_all_named(program):
    saved(program, Assorted().eval(), torch.randn(2, 3, 8, 8), "exported.pt2")
    with (
        zipfile.ZipFile(program.folder / "exported.pt2") as old,
        zipfile.ZipFile(program.folder / "other.pt2", "w") as new,
    ):
        for name in old.namelist():
            new.writestr(
                name,
                old.read(name).replace(b"aten.silu", b"mine.silu").replace(b"aten.linear", b"aten.from_file"),
            )
    with pytest.raises(
        RefusedError, match=r"from_file.default \(linear\); torch.ops.mine.silu.default \(silu\)"
    ):
        program.call("inspect", str(program.folder / "other.pt2"))
