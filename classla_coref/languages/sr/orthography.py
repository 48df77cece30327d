"""Serbian and Bosnian spelling: the Croatian rules already know Cyrillic."""

from dataclasses import replace

from classla_coref.languages.hr.orthography import ORTHOGRAPHY as CROATIAN

# Sl. glasnik, the official gazette; in Croatian `i sl.` often ends a sentence.
ORTHOGRAPHY = replace(CROATIAN, abbreviations=CROATIAN.abbreviations | {"sl", "gl"})
