"""The speed of `svm` and `neural` beside Stanza's `CorefModel` on the same encoder, documents and cores.

    python benchmarks/against_stanza.py DATA [--documents 52]

Stanza's model has its default sizes and initial weights, since training does not change what it computes. It is given
two advantages: no gradients, and no span prediction, whose cost depends on how many mentions it finds.
"""

import argparse
import dataclasses
from collections.abc import Callable
from pathlib import Path

import torch
from timing import seconds

import classla_coref.stanza  # noqa: F401  (Stanza cannot be imported before it)
from classla_coref import formats
from classla_coref.document import Document
from classla_coref.resolver import Resolver
from classla_coref.training.run import DEFAULT_ENCODER

# isort: split
from stanza.models.coref.config import Config
from stanza.models.coref.model import CorefModel

# The section `xlm_roberta_lora` of Stanza's coref_config.toml, on the base encoder.
STANZA_SETTINGS = {
    "device": "cpu",
    "bert_model": DEFAULT_ENCODER,
    "bert_window_size": 512,
    "tokenizer_kwargs": {},
    "embedding_size": 20,
    "sp_embedding_size": 64,
    "a_scoring_batch_size": 128,
    "hidden_size": 1024,
    "n_hidden_layers": 1,
    "rough_k": 50,
    "dropout_rate": 0.3,
    "bce_loss_weight": 0.5,
    "singletons": True,
    "clusters_starts_are_singletons": True,
    "lora": True,
    "lora_alpha": 128,
    "lora_rank": 64,
    "lora_dropout": 0.1,
    "lora_target_modules": ["query", "value", "output.dense", "intermediate.dense"],
    "lora_modules_to_save": ["pooler"],
}
ROUNDS = 4  # the systems take turns, so that a slow spell of the machine falls on all


def stanza_resolver() -> Callable[[Document], object]:
    settings = dict.fromkeys(field.name for field in dataclasses.fields(Config)) | STANZA_SETTINGS
    model = CorefModel(config=Config(**settings), build_optimizers=False)
    model.sp.predict = lambda *_: []

    @torch.no_grad()
    def resolve(document: Document) -> object:
        words = list(document.words())
        given = {"cased_words": [word.form for word in words], "sent_id": [word.sentence for word in words]}
        return model.run(model.build_doc({"document_id": "wb", **given}))

    return resolve


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder that holds hr/unlabelled.conllu")
    parser.add_argument("--documents", type=int, help="fewer, for a quick run")
    arguments = parser.parse_args()
    documents = list(formats.read_path(arguments.data / "hr" / "unlabelled.conllu"))[: arguments.documents]
    words = sum(1 for document in documents for _ in document.words())
    systems = {"Stanza": stanza_resolver(), **{name: Resolver(model=name).resolve for name in ("neural", "svm")}}
    for resolve in systems.values():
        resolve(documents[0])
    times = dict.fromkeys(systems, 0.0)
    for turn in range(ROUNDS):
        for name, resolve in systems.items():
            times[name] += seconds(resolve, documents[turn::ROUNDS])

    print(f"{len(documents)} documents, {words:,} words, {torch.get_num_threads()} threads\n")
    print("| Model | Words/s | Against Stanza |\n| --- | --- | --- |")
    for name, time in times.items():
        print(f"| {name} | {words / time:,.0f} | {times['Stanza'] / time:.1f} times |")


if __name__ == "__main__":
    main()
