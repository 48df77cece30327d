"""MMAX2: a `.mmax` file that names a file of words, and a file of markables for each level.

Plain projects, whose `common_paths.xml` names the folders and levels, are read and written. The Polish Coreference
Corpus, with `N_words.xml` and `N_mentions.xml` beside `N.mmax`, is read.
"""

from classla_coref.formats.base import Format
from classla_coref.formats.mmax2.reader import parse
from classla_coref.formats.mmax2.writer import dropped, write_files

FORMAT = Format(
    "mmax2", ".mmax", "application/zip", parse=parse, write_files=write_files, dropped=dropped, one_document=True
)
