"""CorefUD's `Entity=`, `Bridge=` and `SplitAnte=`, the MISC keys that carry coreference in CoNLL-U and in the hosts.

`(e1-person-2-kind:name` opens a mention whose second node is its head, `e1)` closes it, and `e1[1/2]` is the first of
two parts. What CorefUD has no field for goes into the last, `other`: the entity's attributes on its first mention.
"""

from classla_coref.formats.corefud.decoder import Decoder, decode
from classla_coref.formats.corefud.encoder import allowed, encode
from classla_coref.formats.corefud.fields import FIELDS, HEADER, KEYS

__all__ = ["FIELDS", "HEADER", "KEYS", "Decoder", "allowed", "decode", "encode"]
