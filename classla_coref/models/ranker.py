"""`svm` and `neural`: each markable ranks its candidates against starting a new entity."""

import math
from dataclasses import asdict, dataclass, field
from typing import Any

import numpy as np
import torch
from torch import nn

from classla_coref.clustering import Cluster, cluster
from classla_coref.document import KINDS, Document
from classla_coref.features.encoding import Encoding
from classla_coref.features.pairwise import RULED_OUT, PairFeatures
from classla_coref.features.single import single_features
from classla_coref.features.vectors import word_vectors
from classla_coref.languages.grammar import Grammar
from classla_coref.mentions import Markable
from classla_coref.models.base import Model, Scores
from classla_coref.models.network import PairNetwork, Roles
from classla_coref.pairs import Pairs
lazy from classla_coref.models.encoder import Encoder, EncoderSettings

BLOCK = 4096  # pairs or markables at once: few enough to stay in the processor's cache


@dataclass
class Calibration:
    """Fitted on development data: how scores become probabilities, and how eager each kind is to link."""

    scale: float = 1.0
    eagerness: dict[str, float] = field(default_factory=lambda: dict.fromkeys(KINDS, 0.0))
    given_eagerness: float = 0.0  # with labelled mentions
    platt: dict[str, list[float]] = field(default_factory=dict)  # slope and intercept on the log odds, by kind

    def distribution(self, markables: list[Markable], pairs: Pairs, margins: np.ndarray) -> np.ndarray:
        """The softmax over each anaphor's candidates and the new entity."""
        bias = np.array([self.given_eagerness if m.given else self.eagerness[m.kind] for m in markables])
        odds = np.exp(np.minimum(margins * self.scale + bias[pairs.anaphor], 50))
        return odds / (1 + np.bincount(pairs.anaphor, odds, len(markables)))[pairs.anaphor]

    def probability(self, markable: Markable, share: float) -> float:
        """How often a chosen link with this share of the distribution is right."""
        if markable.given or markable.kind not in self.platt:
            return round(share, 3)
        slope, intercept = self.platt[markable.kind]
        return round(1 / (1 + math.exp(-slope * log_odds(share) - intercept)), 3)


def log_odds(share: float) -> float:
    share = min(max(share, 1e-3), 1 - 1e-3)
    return math.log(share / (1 - share))


class Ranker(Model):
    """Without an encoder, the network's `link` layer holds the weights of a fitted `LinearSVC`.

    Companions are rankers without an encoder, trained apart on the same features. Their scores add to this one's.
    """

    def __init__(self, encoding: Encoding, width: int, pair_width: int, encoder: Encoder | None = None) -> None:
        self.encoding, self.encoder = encoding, encoder
        self.sizes = {"width": width, "pair_width": pair_width}
        self.vectors = word_vectors()
        context_size = encoder.context_size if encoder else 0
        self.network = PairNetwork(
            encoding.single_size, encoding.pair_size, self.vectors.matrix.shape[1], context_size, width, pair_width
        ).eval()
        self.device = encoder.device if encoder else torch.device("cpu")
        self.network.to(self.device)
        self.calibration = Calibration()
        self.knows_types = False
        self.companions: list[Ranker] = []

    @torch.no_grad()
    def weigh(self, links: float, types: float) -> None:
        """Multiply the raw scores."""
        for member in self, *self.companions:
            for layer, factor in (member.network.link, links), (member.network.types, types):
                layer.weight.mul_(factor)
                layer.bias.mul_(factor)

    def _networks(self) -> nn.ModuleList:
        return nn.ModuleList(member.network for member in (self, *self.companions))

    def set_training(self, is_training: bool) -> None:
        self.network.train(is_training)
        if self.encoder:
            self.encoder.set_dropout(is_training)

    def tensor(self, array: np.ndarray) -> torch.Tensor:
        return torch.from_numpy(array).to(self.device)

    def represent(self, categories: np.ndarray, vector_rows: np.ndarray, context: torch.Tensor | None) -> torch.Tensor:
        vectors = self.vectors.matrix[torch.from_numpy(vector_rows)].flatten(1).to(self.device)
        return self.network.markables(self.tensor(categories), vectors, context)

    def pair_space(self, roles: Roles, pairs: Pairs, categories: np.ndarray) -> torch.Tensor:
        return self.network.pairs(
            roles, self.tensor(pairs.anaphor), self.tensor(pairs.antecedent), self.tensor(categories)
        )

    @torch.inference_mode()
    def margins(
        self, document: Document, grammar: Grammar, markables: list[Markable], pairs: Pairs
    ) -> tuple[np.ndarray, torch.Tensor]:
        """Each pair's raw score, and each markable's raw type scores."""
        categories = self.encoding.single(single_features(markables, grammar))
        rows = self.vectors.rows(markables)
        members = [self, *self.companions]
        roles, types = zip(
            *(member._describe(document, markables, categories, rows) for member in members), strict=True
        )
        features = PairFeatures(markables)
        margins = [np.zeros(0)]
        for block in pairs.blocks(BLOCK):
            columns = features(block)
            encoded = self.encoding.pair(columns)
            scored = sum(
                member.network.link(member.pair_space(own, block, encoded))[:, 0].cpu().numpy()
                for member, own in zip(members, roles, strict=True)
            )
            margins.append(np.where(columns[RULED_OUT], -np.inf, scored))
        return np.concatenate(margins), torch.stack(types).sum(0)

    def _describe(
        self, document: Document, markables: list[Markable], categories: np.ndarray, rows: np.ndarray
    ) -> tuple[Roles, torch.Tensor]:
        context = self.encoder.contexts(document, markables) if self.encoder else None
        parts = [slice(start, start + BLOCK) for start in range(0, len(markables), BLOCK)]
        represented = torch.cat(
            [self.represent(categories[part], rows[part], None if context is None else context[part]) for part in parts]
        )
        return self.network.roles(represented, context), self.network.types(represented).cpu()

    def score(self, document: Document, grammar: Grammar, markables: list[Markable], pairs: Pairs) -> Scores:
        return self.to_scores(markables, pairs, *self.margins(document, grammar, markables, pairs))

    def to_scores(self, markables: list[Markable], pairs: Pairs, margins: np.ndarray, types: torch.Tensor) -> Scores:
        return Scores(
            self.calibration.distribution(markables, pairs, margins),
            types[:, :-1].softmax(1).numpy() if self.knows_types else None,
            types[:, -1].sigmoid().numpy(),
        )

    def decode(self, markables: list[Markable], pairs: Pairs, scores: Scores, min_score: float) -> list[Cluster]:
        return cluster(markables, pairs, scores.links, scores.types, min_score, self.calibration.probability)

    def stored(self) -> tuple[dict[str, Any], dict[str, np.ndarray]]:
        description = {
            "sizes": [member.sizes for member in (self, *self.companions)],
            "knows_types": self.knows_types,
            "calibration": asdict(self.calibration),
            "pair_features": self.encoding.pair_sizes,
            "features": self.encoding.categories,
        }
        weights = self._networks().state_dict()
        if self.encoder:
            description = {"encoder": asdict(self.encoder.settings), **description}
            weights |= {f"adapter.{name}": value for name, value in self.encoder.adapters().items()}
        return description, {name: value.cpu().half().numpy() for name, value in weights.items()}

    @classmethod
    def restored(
        cls, description: dict[str, Any], arrays: dict[str, np.ndarray], encoder_source: str | None, use_gpu: bool
    ) -> Ranker:
        weights = {name: torch.from_numpy(value).float() for name, value in arrays.items()}
        adapters = {name.removeprefix("adapter."): weights.pop(name) for name in arrays if name.startswith("adapter.")}
        encoder = None
        if "encoder" in description:
            encoder = Encoder(EncoderSettings(**description["encoder"]), encoder_source, use_gpu)
            encoder.prepare_for_prediction(adapters)
        encoding = Encoding(description["features"], description["pair_features"])
        ranker = cls(encoding, **description["sizes"][0], encoder=encoder)
        ranker.companions = [cls(encoding, **sizes) for sizes in description["sizes"][1:]]
        ranker._networks().load_state_dict(weights)
        ranker.calibration = Calibration(**description["calibration"])
        ranker.knows_types = description["knows_types"]
        return ranker
