"""Linear layers in 8-bit integers, which x86 processors multiply two to three times as fast as floats."""

import torch
from torch import Tensor, nn

LARGEST_INPUT = 127
LARGEST_WEIGHT = 63  # AVX2 adds pairs of products in 16 bits, which larger weights would overflow
ZERO = 128  # oneDNN takes unsigned inputs


def is_fast(device: torch.device) -> bool:
    return device.type == "cpu" and torch.backends.cpu.get_cpu_capability() in ("AVX2", "AVX512")


def quantise(model: nn.Module) -> None:
    for name, module in list(model.named_modules()):
        if isinstance(module, nn.Linear):
            model.set_submodule(name, Int8Linear(module))


def _scaled(rows: Tensor, largest: int) -> tuple[Tensor, Tensor]:
    """Whole numbers, and the scale of each row."""
    scales = rows.abs().amax(-1, keepdim=True).clamp_(min=1e-8) / largest
    return (rows / scales).round_(), scales


class Int8Linear(nn.Module):
    """Each token has its own scale, so an outlier costs no other token precision, whatever shares its batch."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        weights, scales = _scaled(linear.weight.data, LARGEST_WEIGHT)
        packed = torch.ops.onednn.qlinear_prepack(weights.to(torch.int8), None)
        self._weights = packed, scales.flatten(), torch.zeros(len(scales), dtype=torch.int64)
        self._bias = torch.zeros(len(scales)) if linear.bias is None else linear.bias.data

    def forward(self, inputs: Tensor) -> Tensor:
        whole, scales = _scaled(inputs, LARGEST_INPUT)
        products = torch.ops.onednn.qlinear_pointwise(
            whole.add_(ZERO).to(torch.uint8), 1.0, ZERO, *self._weights, None, 1.0, 0, torch.float32, "none", [], ""
        )
        return torch.addcmul(self._bias, products, scales, out=products)
