"""Files in and out. Each format is a module that reads or writes the plain document."""

from classla_coref.formats.base import Format
from classla_coref.formats.decoding import decode
from classla_coref.formats.reading import Record, input_files, read_path, read_string, records
from classla_coref.formats.registry import FORMATS, format_of, get, names
from classla_coref.formats.writing import download, dropped_line, write_string

__all__ = [
    "FORMATS",
    "Format",
    "Record",
    "decode",
    "download",
    "dropped_line",
    "format_of",
    "get",
    "input_files",
    "names",
    "read_path",
    "read_string",
    "records",
    "write_string",
]
