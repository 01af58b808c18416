"""Number formats written directly in PyTorch."""

import torch

FLOATS = {
    "fp32": (torch.float32, torch.int32),
    "fp16": (torch.float16, torch.int16),
    "bf16": (torch.bfloat16, torch.int16),
    "fp8-e4m3": (torch.float8_e4m3fn, torch.int8),
    "fp8-e5m2": (torch.float8_e5m2, torch.int8),
}


def codec(name, tensor, largest=None):
    """The tensor's words as int64, their width, and the function that decodes words."""
    if name in FLOATS:
        floats, integers = FLOATS[name]
        bits, words = 8 * integers.itemsize, tensor.to(floats).view(integers).long()
        return words % 2**bits, bits, lambda words: words.to(integers).view(floats).float()
    bits = 16 if name == "q6.10" else int(name[3])
    half = 2 ** (bits - 1)
    if name == "q6.10":
        step = torch.tensor(2.0**-10)
    elif name.endswith("-channel") and tensor.dim() > 1:
        step = tensor.abs().amax(tuple(range(1, tensor.dim())), keepdim=True) / (half - 1)
    else:
        step = (tensor.abs().max() if largest is None else largest) / (half - 1)
    words = (tensor / step).round().clamp(-half, half - 1).long() % 2**bits
    return words, bits, lambda words: ((words + half) % 2**bits - half) * step


def flipped(words, bits, ber, random):
    """A binomial number of distinct bits."""
    total, faulty = words.numel() * bits, words.flatten().numpy().copy()
    for position in random.choice(total, random.binomial(total, ber), replace=False):
        faulty[position // bits] ^= 1 << (position % bits)
    return torch.from_numpy(faulty).view_as(words)
