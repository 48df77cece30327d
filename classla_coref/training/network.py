"""Fit a ranker's network, and its encoder's adapters, by the likelihood of linking to any right antecedent."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from classla_coref.models.ranker import Ranker
from classla_coref.training.checkpoint import Checkpoint
from classla_coref.training.examples import NO_TYPE, Example, Lesson
from classla_coref.training.labels import NO_ENTITY

FORGETTING = 0.15  # the share of categories shown as unknown, so that no one word carries a decision
GIVEN_SHARE = 0.3  # of the steps that also train with labelled mentions
EXTRA_PER_LESSON = 2  # at most, in an epoch
AUXILIARY_WEIGHT = 0.5
WARM_UP = 0.05
MARKABLES_IN_A_STEP = 200  # the loss is divided by this, so that a short document counts for less


@dataclass(frozen=True)
class Schedule:
    epochs: int
    rate: float
    weight_decay: float
    adapter_rate: float = 0.0
    seed: int = 1
    excerpts: int = 0  # in a step; only for a ranker without an encoder, which reads one text in a step


def fit_network(
    ranker: Ranker, lessons: list[Lesson], extra: list[Lesson], schedule: Schedule, checkpoint: Checkpoint | None = None
) -> Iterator[tuple[int, int]]:
    """Train, yielding the steps done and their total. `extra` lessons are mixed in, and fade out towards the end."""
    groups = [{"params": list(ranker.network.parameters()), "lr": schedule.rate}]
    if ranker.encoder:
        groups.append({"params": ranker.encoder.prepare_for_training(), "lr": schedule.adapter_rate})
        _standardise_contexts(ranker, lessons)
    optimizer = torch.optim.AdamW(groups, weight_decay=schedule.weight_decay, betas=(0.9, 0.99), fused=True)
    parameters = [parameter for group in optimizer.param_groups for parameter in group["params"]]
    rates = [group["lr"] for group in optimizer.param_groups]
    plan = _plan(lessons, extra, schedule)
    for step in range(checkpoint.restore(optimizer) if checkpoint else 0, len(plan)):
        # Seeded by the step, so that an interrupted run ends where a whole one would.
        torch.manual_seed(schedule.seed * 1_000_003 + step)
        done = (step + 0.5) / len(plan)
        for group, rate in zip(optimizer.param_groups, rates, strict=True):
            group["lr"] = rate * min(done / WARM_UP, (1 - done) / (1 - WARM_UP))
        ranker.set_training(True)
        _step_loss(ranker, plan[step]).backward()
        torch.nn.utils.clip_grad_norm_(parameters, 1.0, foreach=True)
        optimizer.step()
        optimizer.zero_grad()
        ranker.set_training(False)
        if checkpoint:
            checkpoint.save_if_due(optimizer, step + 1, is_last=step + 1 == len(plan))
        yield step + 1, len(plan)


@torch.no_grad()
def _standardise_contexts(ranker: Ranker, lessons: list[Lesson]) -> None:
    assert ranker.encoder and ranker.network.context
    examples = [lesson.detected[-1] for lesson in lessons[:: 1 + len(lessons) // 12]]
    contexts = [ranker.encoder.contexts(example.document, example.markables) for example in examples]
    ranker.network.context.standardise_like(torch.cat(contexts))


def _plan(lessons: list[Lesson], extra: list[Lesson], schedule: Schedule) -> list[list[Example]]:
    """The examples of each step."""
    chance = random.Random(schedule.seed)
    plan = []
    for epoch in range(schedule.epochs):
        share = min(1.0, 2.5 * (1 - (epoch + 1) / schedule.epochs)) if schedule.epochs > 1 else 1.0
        chosen = lessons + chance.sample(extra, int(share * min(len(extra), EXTRA_PER_LESSON * len(lessons))))
        chance.shuffle(chosen)
        for lesson in chosen:
            # Users bring the parser's trees, which are the last.
            example = lesson.detected[-1] if chance.random() < 0.3 else chance.choice(lesson.detected)
            plan.append([example, lesson.given] if chance.random() < GIVEN_SHARE else [example])
            plan[-1] += chance.sample(lesson.excerpts, min(schedule.excerpts, len(lesson.excerpts)))
    return plan


def _step_loss(ranker: Ranker, examples: list[Example]) -> Tensor:
    contexts: list[Tensor | None] = [None] * len(examples)
    if ranker.encoder:
        markables = [markable for example in examples for markable in example.markables]
        encoded = ranker.encoder.contexts(examples[0].document, markables)
        contexts = list(encoded.split([len(example.markables) for example in examples]))
    losses = [_loss(ranker, example, context) for example, context in zip(examples, contexts, strict=True)]
    return torch.stack(losses).sum() / MARKABLES_IN_A_STEP


def _loss(ranker: Ranker, example: Example, context: Tensor | None) -> Tensor:
    network, pairs = ranker.network, example.pairs
    categories, pair_categories = example.encoded(ranker.encoding)
    is_forgotten = (torch.rand(categories.shape).numpy() < FORGETTING) & ranker.encoding.is_open
    represented = ranker.represent(
        np.where(is_forgotten, ranker.encoding.unknown, categories), example.vector_rows, context
    )
    margins = network.link(ranker.pair_space(network.roles(represented, context), pairs, pair_categories))[:, 0]

    # A row for each markable: the new entity, then its candidates.
    places = ranker.tensor(pairs.anaphor), ranker.tensor(1 + pairs.ranks)
    table = margins.new_full((len(categories), 2 + int(pairs.ranks.max())), -torch.inf)
    table[:, 0] = 0
    table = table.index_put(places, margins)
    is_right = torch.zeros_like(table, dtype=torch.bool).index_put(places, ranker.tensor(example.is_right))
    is_right[:, 0] = ~is_right.any(1)
    loss = (table.logsumexp(1) - table.masked_fill(~is_right, -torch.inf).logsumexp(1)).sum()

    types = network.types(represented)
    auxiliary = functional.cross_entropy(
        types[:, :-1], ranker.tensor(example.types), ignore_index=NO_TYPE, reduction="sum"
    )
    is_mention = ranker.tensor(example.entities != NO_ENTITY).float()
    auxiliary += functional.binary_cross_entropy_with_logits(types[:, -1], is_mention, reduction="sum")
    return loss + AUXILIARY_WEIGHT * auxiliary
