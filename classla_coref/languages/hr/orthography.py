"""Croatian spelling. It knows Cyrillic too, so that a Serbian text reads right under the default language."""

import re

from classla_coref.languages.orthography import Orthography

_CYRILLIC = "абвгдђежзијклљмнњопрстћуфхцчџш"
_LATIN = "a b v g d đ e ž z i j k l lj m n nj o p r s t ć u f h c č dž š"
_BARE = {"č": "c", "ć": "c", "š": "s", "ž": "z"}

# Those that classla's tokeniser lacks, or lets end a sentence. None is also a word.
_ABBREVIATIONS = """
    okr opt osum okrivlj optuž ošt svj sved tuž tužit predl ovrh odv adv punom zast mlt malolj maloljt mldb
    pok čl toč tač podst alin odl posl pov rj presl kčbr čkbr zk zkul ul gosp
    izv prim univ vlč preč dipl tzv odn
"""
_NUMBERED = """
    čl. st. toč. tač. t. al. podst. članak članka članku člankom članaka član člana članu članom stavak stavka stavku
    stavkom stav stava stavu stavom točka točke točki točku točkom tačka tačke tački tačku tačkom
"""
_PROCLITICS = "i a ali ili te ni u na o od do iz s sa za po pri prema kod uz bez zbog da koji koja koje kao"

ORTHOGRAPHY = Orthography(
    latin=dict(zip(_CYRILLIC, _LATIN.split(), strict=True)),
    bare_letters=({**_BARE, "đ": "d"}, {**_BARE, "đ": "dj"}),
    abbreviations=frozenset(_ABBREVIATIONS.split()),
    # The tokeniser takes im., mi. and vidi. for Roman numerals.
    false_abbreviations=re.compile(r"(vi|li|(?i:(?!(x?l?x*(ix|iv|v?i*)|mil)\.)(?=.*i)[mdclxvi]{2,}))\."),
    numbered=frozenset(_NUMBERED.split()),
    genitive_endings=("a", "e", "og", "eg", "ih"),
    proclitics=frozenset(_PROCLITICS.split()),
)
