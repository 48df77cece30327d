"""CoNLL-U with CorefUD's coreference. `# newdoc` starts a document."""

from classla_coref.formats.base import Format
from classla_coref.formats.conllu.reader import parse, read, split
from classla_coref.formats.conllu.writer import distinct_ids, dropped, write

__all__ = ["FORMAT", "distinct_ids", "read", "write"]

FORMAT = Format("conllu", ".conllu", "application/conllu", split, parse, write, dropped=dropped)
