from classla_coref.languages.orthography import Orthography

ORTHOGRAPHY = Orthography()
