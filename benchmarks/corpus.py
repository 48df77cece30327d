"""The speed of `resolve` and of the `coref` stage, each beside what it is compared with.

    python benchmarks/corpus.py DATA [--scale 0.1]

Times are wall-clock, so the machine should be quiet. A command's time includes its start and the loading of models.
"""

import argparse
import json
import lzma
import os
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from timing import first_words, row, seconds, short_texts

from classla_coref import RESOURCES, formats
from classla_coref.resolver import Resolver
from classla_coref.training.corpus import stretch

PLAIN_LOOP = """
import classla, json, sys
nlp = classla.Pipeline("hr", dir=sys.argv[1], processors="tokenize,pos,lemma,depparse", verbose=False)
for line in open(sys.argv[2], encoding="utf-8"):
    nlp(json.loads(line)["text"])
"""


def command(*arguments: object) -> tuple[float, float]:
    """Seconds, and peak memory in GB."""
    start = time.perf_counter()
    process = subprocess.Popen([sys.executable, *map(str, arguments)])
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"failed: {arguments}")
    return time.perf_counter() - start, usage.ru_maxrss / (1e9 if sys.platform == "darwin" else 1e6)


def resolve(path: Path, *options: object) -> tuple[float, float]:
    return command("-m", "classla_coref", "resolve", path, "-o", path.with_suffix(".out.conllu"), *options)


def many_texts(texts: list[str], folder: Path) -> None:
    path = folder / "texts.jsonl"
    path.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts), encoding="utf-8")
    loop = command("-c", PLAIN_LOOP, RESOURCES, path)[0]
    for jobs, target in (1, "2"), (2, "2.7"):
        ours = resolve(path, "--jobs", jobs)[0]
        what = f"`resolve --jobs {jobs}` on {len(texts):,} texts, against a classla loop without coreference"
        row(what, f"{loop / ours:.2f} times", f"{target} or more", f"{ours:.1f} s against {loop:.1f} s")


def conllu_to_conllu(source: Path, folder: Path, resolver: Resolver) -> None:
    documents = list(formats.read_path(source))
    words = sum(1 for document in documents for _ in document.words())
    stage = seconds(resolver.resolve, documents)
    whole = command("-m", "classla_coref", "resolve", source, "-o", folder / "again.conllu")[0]
    details = f"{words / whole:,.0f} against {words / stage:,.0f} words/s on {words:,} words"
    row("`resolve` from CoNLL-U to CoNLL-U, against the stage alone", f"{stage / whole:.2f}", "0.5 or more", details)


def novel(text: str, words: int, folder: Path, resolver: Resolver) -> None:
    runs = []
    for count in 20, words // 10, words:
        path = folder / f"novel-{count}.txt"
        path.write_text(first_words(text, count), encoding="utf-8")
        runs.append(resolve(path))
    (start, _), (short, _), (long, memory) = runs
    ratio = (long - start) / (short - start) / 10
    details = f"{long:.1f} s and {short:.1f} s, less {start:.1f} s to start"
    row(f"Time per word, {words:,} words of a novel against a tenth", f"{ratio:.2f}", "1.2 at most", details)
    row("Peak memory on the novel", f"{memory:.2f} GB", "under 2", "")
    # Against all its tenths, since some parts of a novel have more mentions than others.
    [whole] = formats.read_path(path.with_suffix(".out.conllu"))
    cuts = [len(whole.sentences) * number // 10 for number in range(11)]
    tenths = [stretch(whole, *span) for span in pairwise(cuts)]
    short, long = (min(seconds(resolver.resolve, each) for _ in range(3)) / len(each) for each in (tenths, [whole]))
    row("The stage on ten times the text", f"{long / short:.1f} times", "12 at most", f"{long:.2f} s, {short:.2f} s")


def share_of_pipeline(cases: dict[str, list[str]]) -> None:
    import classla

    nlp = classla.Pipeline("hr", dir=RESOURCES, processors="tokenize,pos,lemma,depparse,coref", verbose=False)
    nlp("Ana je stigla. Rekla je da joj je drago.")
    coref = nlp.processors.pop("coref")
    for name, texts in cases.items():
        docs: list[classla.Document] = []
        before = seconds(lambda text, docs=docs: docs.append(nlp(text)), texts)
        stage = seconds(coref.process, docs)
        speed = f"{sum(doc.num_words for doc in docs) / stage:,.0f} words/s"
        row(f"`coref` as a share of the pipeline before it, {name}", f"{stage / before:.1%}", "10% at most", speed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder that holds hr/raw.jsonl.xz and hr/train.conllu")
    parser.add_argument("--scale", type=float, default=1.0, help="less than 1 for a quick run")
    arguments = parser.parse_args()
    with lzma.open(arguments.data / "hr" / "raw.jsonl.xz", "rt", encoding="utf-8") as file:
        raw = [json.loads(line) for line in file]
    novels: dict[str, str] = {}
    for chapter in raw:
        if chapter["id"].startswith("eltec"):
            name = chapter["id"].rpartition(".")[0]
            novels[name] = novels.get(name, "") + chapter["text"] + "\n"
    # The longest first; where it has too few words, the next goes on.
    fiction = "".join(sorted(novels.values(), key=len, reverse=True))
    texts = short_texts([each["text"] for each in raw], round(1000 * arguments.scale))
    words = round(100_000 * arguments.scale)

    print("| Measure | Result | Target | Details |\n| --- | --- | --- | --- |")
    resolver = Resolver("hr")
    with tempfile.TemporaryDirectory() as name:
        many_texts(texts, Path(name))
        conllu_to_conllu(arguments.data / "hr" / "train.conllu", Path(name), resolver)
        novel(fiction, words, Path(name), resolver)
    share_of_pipeline({"one long document": [first_words(fiction, words // 10)], "short documents": texts[::10]})


if __name__ == "__main__":
    main()
