"""The small network under both trained rankers: it maps encoded features to the space in which pairs are scored."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from classla_coref.document import TYPES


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
        self.context = nn.Linear(context_size, width) if context_size else None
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
            hidden = hidden + self.context(self.dropout(context.float()))
        hidden = self.dropout(hidden.relu())
        return self.dropout(hidden + self.mix(hidden).relu())

    def roles(self, markables: Tensor) -> tuple[Tensor, Tensor]:
        return self.as_anaphor(markables), self.as_antecedent(markables)

    def pairs(self, roles: tuple[Tensor, Tensor], anaphor: Tensor, antecedent: Tensor, categories: Tensor) -> Tensor:
        """[P], [P], [P, features] -> [P, inputs of `link`]"""
        widths = [self.pair_width, self.pair_width // 2, self.own_width]
        later, earlier = (
            roles[0].index_select(0, anaphor).split(widths, 1),
            roles[1].index_select(0, antecedent).split(widths, 1),
        )
        if self.training:  # the same sum, with a much faster gradient
            present = torch.zeros(len(categories), len(self.pair_categories), device=categories.device)
            hidden = present.scatter_(1, categories.long(), 1.0) @ self.pair_categories
        else:
            hidden = functional.embedding_bag(categories.int(), self.pair_categories, mode="sum")
        hidden = (hidden + later[0] + earlier[0] + self.product(later[1] * earlier[1])).relu_()
        return torch.cat([self.deeper(hidden), later[2], earlier[2]], 1).relu_()
