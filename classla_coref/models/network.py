"""The small network under both trained rankers: it maps encoded features to the space in which pairs are scored."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from classla_coref.document import TYPES


class Context(nn.Module):
    """What an encoder adds: each markable's vectors, and how alike the heads of a pair are."""

    mean: Tensor
    spread: Tensor

    def __init__(self, size: int, width: int, pair_width: int) -> None:
        super().__init__()
        # A few dimensions of an encoder's output dwarf the rest unless they are standardised.
        self.register_buffer("mean", torch.zeros(size))
        self.register_buffer("spread", torch.ones(size))
        self.project = nn.Sequential(nn.Dropout(0.2), nn.Linear(size, width))
        self.likeness = nn.Linear(1, pair_width, bias=False)

    def standardise_like(self, sample: Tensor) -> None:
        self.mean, self.spread = sample.float().mean(0), sample.float().std(0) + 0.01

    def forward(self, context: Tensor) -> Tensor:
        """[M, size] -> [M, width]"""
        return self.project((context - self.mean) * (0.5 / self.spread))

    def directions(self, context: Tensor) -> Tensor:
        """[M, size] -> [M, size / 3], the heads' vectors at unit length."""
        head = slice(len(self.mean) // 3)
        scaled = (context[:, head] - self.mean[head]).div_(self.spread[head])
        return functional.normalize(scaled, out=None if scaled.requires_grad else scaled)


class Roles(NamedTuple):
    """What each markable brings to a pair."""

    as_anaphor: Tensor
    as_antecedent: Tensor
    direction: Tensor | None


class PairNetwork(nn.Module):
    """M is the number of markables and P of pairs. Starting a new entity always scores 0."""

    def __init__(
        self, single_size: int, pair_size: int, vector_size: int, context_size: int, width: int, pair_width: int
    ) -> None:
        super().__init__()
        self.pair_width = pair_width
        self.categories = nn.EmbeddingBag(single_size, width, mode="sum")
        self.pair_categories = nn.Parameter(torch.randn(pair_size, pair_width) * 0.05)
        nn.init.normal_(self.categories.weight, std=0.05)
        self.vectors = nn.Linear(2 * vector_size, width)
        self.context = Context(context_size, width, pair_width) if context_size else None
        self.mix = nn.Linear(width, width)
        # For each role in a pair: a term of the sum, a factor of the product, and features of its own.
        self.own_width = pair_width // 4
        role_width = pair_width + pair_width // 2 + self.own_width
        self.as_anaphor, self.as_antecedent = nn.Linear(width, role_width), nn.Linear(width, role_width)
        self.product = nn.Linear(pair_width // 2, pair_width, bias=False)
        self.deeper = nn.Linear(pair_width, pair_width)
        self.link = nn.Linear(pair_width + 2 * self.own_width, 1)
        self.types = nn.Linear(width, len(TYPES) + 1)  # the last output tells a mention from a mere markable
        self.dropout = nn.Dropout(0.3)

    def markables(self, categories: Tensor, vectors: Tensor, context: Tensor | None) -> Tensor:
        """[M, features], [M, 2 * vector_size], [M, context_size] -> [M, width]"""
        hidden = self.categories(categories) + self.vectors(self.dropout(vectors))
        if self.context is not None:
            hidden = hidden + self.context(context)
        hidden = self.dropout(hidden.relu())
        return self.dropout(hidden + self.mix(hidden).relu())

    def roles(self, markables: Tensor, context: Tensor | None) -> Roles:
        direction = None if self.context is None or context is None else self.context.directions(context)
        return Roles(self.as_anaphor(markables), self.as_antecedent(markables), direction)

    def pairs(self, roles: Roles, anaphor: Tensor, antecedent: Tensor, categories: Tensor) -> Tensor:
        """[P], [P], [P, features] -> [P, inputs of `link`]"""
        widths = [self.pair_width, self.pair_width // 2, self.own_width]
        later, earlier = (
            roles.as_anaphor.index_select(0, anaphor).split(widths, 1),
            roles.as_antecedent.index_select(0, antecedent).split(widths, 1),
        )
        if self.training:  # the same sum, with a much faster gradient
            present = torch.zeros(len(categories), len(self.pair_categories), device=categories.device)
            hidden = present.scatter_(1, categories.long(), 1.0) @ self.pair_categories
        else:
            hidden = functional.embedding_bag(categories.int(), self.pair_categories, mode="sum")
        if self.context is not None and roles.direction is not None:
            cosine = torch.linalg.vecdot(*(roles.direction.index_select(0, side) for side in (anaphor, antecedent)))
            hidden = hidden + self.context.likeness(cosine[:, None])
        hidden = (hidden + later[0] + earlier[0] + self.product(later[1] * earlier[1])).relu_()
        return torch.cat([self.deeper(hidden), later[2], earlier[2]], 1).relu_()
