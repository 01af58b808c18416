import pytest
import torch

from tests.oracles.program import Program


@pytest.fixture
def program(tmp_path):
    torch.manual_seed(0)
    return Program(tmp_path)
