"""Frozen linear layers in 8-bit integers, which x86 processors multiply two to three times as fast as floats."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

import torch
from torch import Tensor, nn

LARGEST_INPUT = 127
LARGEST_WEIGHT = 63  # AVX2 adds pairs of products in 16 bits, which larger weights would overflow
ZERO = 128  # oneDNN takes unsigned inputs
OUTLIERS = 8  # the dimensions that dwarf the rest stay floats, which halves the error


def is_fast(device: torch.device) -> bool:
    return device.type == "cpu" and torch.backends.cpu.get_cpu_capability() in ("AVX2", "AVX512")


@torch.no_grad()
def quantise(model: nn.Module, probe: Callable[[], object]) -> None:
    """`probe` runs the model once, to show each layer's outliers."""
    frozen = {m: name for name, m in model.named_modules() if isinstance(m, nn.Linear) and not m.weight.requires_grad}
    samples: dict[Any, Tensor] = {}
    for layer in frozen:
        layer.register_forward_pre_hook(lambda layer, inputs: samples.update({layer: inputs[0]}))
    probe()
    for layer, sample in samples.items():
        energy = sample.flatten(0, -2).square().mean(0)
        model.set_submodule(frozen[layer], Int8Linear(layer, energy.argsort(descending=True)[:OUTLIERS]))


def _round_in_place(rows: Tensor, largest: int) -> Tensor:
    """Scale each row to whole numbers, and return the scales."""
    scales = torch.maximum(rows.amax(1, keepdim=True), -rows.amin(1, keepdim=True)).clamp_(min=1e-20) / largest
    rows.div_(scales).round_()
    return scales


class _Matrix:
    """Each token has its own scale, so that its result does not depend on what shares its batch."""

    def __init__(self, weights: Tensor) -> None:
        self._scales = _round_in_place(weights, LARGEST_WEIGHT)
        self._whole = weights.to(torch.int8).contiguous()
        packed = torch.ops.onednn.qlinear_prepack(self._whole, None)
        self._operands = packed, self._scales.flatten(), torch.zeros(len(weights), dtype=torch.int64)

    @cached_property
    def transposed(self) -> _Matrix:
        return _Matrix((self._whole * self._scales).T)

    def times(self, rows: Tensor) -> Tensor:
        """Overwrites `rows`."""
        scales = _round_in_place(rows, LARGEST_INPUT)
        products = torch.ops.onednn.qlinear_pointwise(
            rows.add_(ZERO).to(torch.uint8), 1.0, ZERO, *self._operands, None, 1.0, 0, torch.float32, "none", [], ""
        )
        return products.mul_(scales)


class Int8Linear(nn.Module):
    def __init__(self, linear: nn.Linear, outliers: Tensor) -> None:
        super().__init__()
        self.outliers = outliers
        self.outlier_weights = linear.weight.data[:, outliers].T.contiguous()
        self.matrix = _Matrix(linear.weight.data.index_fill(1, outliers, 0))
        self.bias = torch.zeros(linear.out_features) if linear.bias is None else linear.bias.data

    def forward(self, inputs: Tensor) -> Tensor:
        return _Product.apply(inputs.flatten(0, -2), self).unflatten(0, inputs.shape[:-1])


class _Product(torch.autograd.Function):
    """Gradients pass through in integers too, for the adapters below."""

    @staticmethod
    def forward(context: Any, rows: Tensor, layer: Int8Linear) -> Tensor:
        context.layer = layer
        products = layer.matrix.times(rows.index_fill(1, layer.outliers, 0))
        return products.addmm_(rows[:, layer.outliers], layer.outlier_weights).add_(layer.bias)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        layer, (gradient,) = context.layer, gradients
        passed = layer.matrix.transposed.times(gradient.clone(memory_format=torch.contiguous_format))
        return passed.index_copy_(1, layer.outliers, gradient @ layer.outlier_weights.T), None
