"""Each installation runs the example, outside the checkout and not as root. Run by ./dev test packages."""

import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import pytest
from PIL import ImageGrab

ROOT = Path(__file__).parent.parent.parent
PACKAGES = ROOT / "build/packages"
NOBODY = 65534


@pytest.fixture
def home():
    with tempfile.TemporaryDirectory(prefix="seula-") as folder:
        Path(folder).chmod(0o777)
        yield Path(folder)


def as_user(home, *command, **variables):
    """With the system's PATH, less any compiler."""
    tools = home / "tools"
    if not tools.exists():
        tools.mkdir()
        for name in "dirname", "readlink", "install", "sed":
            (tools / name).symlink_to(shutil.which(name, path=os.defpath))
    user = {"user": NOBODY, "group": NOBODY, "extra_groups": []} if os.geteuid() == 0 else {}
    environment = {"HOME": str(home), "PATH": str(tools), "LANG": "C.UTF-8", **variables}
    return subprocess.Popen(command, cwd=home, env=environment, stdout=subprocess.PIPE, text=True, **user)


def output_of(home, *command):
    with as_user(home, *command) as process:
        output = process.stdout.read()
    assert process.returncode == 0
    return output


def check_commands(home, program):
    assert "from 400,000 trials" in output_of(home, program, "run", ":/examples/cnn.toml")
    assert "finished" in output_of(
        home, program, "run", shutil.copy(ROOT / "tests/campaigns/09-instructions.toml", home)
    )
    assert "Bestanden" in output_of(home, program, "selftest", "--language", "de")
    output_of(home, program, "report", "1", "2", "-o", "report.pdf")
    assert b"/FontFile" in (home / "report.pdf").read_bytes()


def check_window(home, program):
    """Presses the first example's button on a real X server."""
    with subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-ac", "-screen", "0", "1366x768x24"], stdout=subprocess.PIPE, text=True
    ) as server:
        screen = {"DISPLAY": ":" + server.stdout.readline().strip()}
        with as_user(home, program, "--db", "window.db", **screen) as window:
            try:
                search = [
                    "xdotool",
                    "search",
                    "--sync",
                    "--onlyvisible",
                    "--class",
                    "seula",
                    "windowfocus",
                    "--sync",
                    "sleep",
                    "1",
                ]
                subprocess.run(
                    [*search, "key", "Tab", "key", "space"], env=os.environ | screen, check=True, timeout=60
                )
                deadline = time.monotonic() + 60
                while "finished" not in output_of(home, program, "list", "--db", "window.db"):
                    assert time.monotonic() < deadline
                if folder := os.environ.get("SEULA_SCREENSHOTS"):
                    ImageGrab.grab(xdisplay=screen["DISPLAY"]).save(Path(folder) / f"{home.name}.png")
            finally:
                window.terminate()
                server.terminate()


def test_the_archive(home):
    subprocess.run(["tar", "xf", next(PACKAGES.glob("*.tar.gz")), "-C", home], check=True)
    tree = next(home.glob("seula-*")).rename(home / "moved ä")
    check_commands(home, tree / "seula")
    check_window(home, tree / "seula")
    output_of(home, tree / "seula", "--add-to-desktop")
    assert f'Exec="{tree}/seula" %f' in (home / ".local/share/applications/seula.desktop").read_text()
    for library in "qt6-main", "libtorch", "cli11":
        assert any((tree / "share/doc/seula/licences" / library).iterdir())


def test_the_conda_package(home):
    channels = ["--override-channels", "-c", (PACKAGES / "channel").as_uri(), "-c", "conda-forge"]
    subprocess.run(
        [
            os.environ["SEULA_CONDA"],
            "create",
            "--yes",
            "--quiet",
            "--prefix",
            home / "env",
            *channels,
            "seula",
        ],
        check=True,
    )
    check_commands(home, home / "env/bin/seula")
    check_window(home, home / "env/bin/seula")


def test_a_program_of_ones_own_on_a_cmake_installation(home):
    toolchain = Path(os.environ["SEULA_ENV"])
    for arguments in (
        ["--install", ROOT / "build/release", "--prefix", home],
        [
            "-S",
            ROOT / "tests/consumer",
            "-B",
            home / "own",
            "-G",
            "Ninja",
            f"-DCMAKE_PREFIX_PATH={home};{toolchain}",
            "-DCMAKE_IGNORE_PREFIX_PATH=/usr;/",
        ],
        ["--build", home / "own"],
    ):
        subprocess.run(["cmake", *arguments], check=True)
    own = subprocess.check_output(
        [home / "own/failure_rate", ":/examples/mlp.toml", home / "own.db"], text=True
    )
    assert own.strip() in subprocess.check_output(
        [home / "bin/seula", "show", "1", "--db", home / "own.db"], text=True
    )
