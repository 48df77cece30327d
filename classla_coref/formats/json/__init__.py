"""JSON Lines, a document a line. It holds all of the plain document; a line with only `text` is valid input."""

from classla_coref.formats.base import Format
from classla_coref.formats.json.reader import from_dict, parse, split
from classla_coref.formats.json.writer import VERSION, to_dict, write

__all__ = ["FORMAT", "VERSION", "from_dict", "to_dict"]

FORMAT = Format("json", ".jsonl", "application/json", split, parse, write, also=(".json", ".ndjson"))
