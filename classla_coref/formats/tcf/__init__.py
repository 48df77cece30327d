"""WebLicht's TCF 0.4 and 5.

A reference's `type` has the kind, `rel` and `target` the links, and an entity's `extref` its name and type. A document
that was read from TCF is written as its own file with the `references` layer put in, and all else untouched.
"""

from classla_coref.formats.base import Format
from classla_coref.formats.tcf.reader import parse
from classla_coref.formats.tcf.writer import dropped, write

FORMAT = Format(
    "tcf",
    ".tcf",
    "text/tcf+xml",
    parse=parse,
    write=write,
    dropped=dropped,
    one_document=True,
    other_extensions=(".xml",),
)
