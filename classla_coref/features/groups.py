"""The rankers' features by what they tell, for ablation."""

FEATURE_GROUPS = {
    "word identities": (
        "lemma", "suffix", "pronoun form", "name ending", "word before", "word after", "governor", "determiner",
        "preposition", "adjective", "conjunction", "auxiliary", "doubted subject",
    ),
    "string match": (
        "head match", "name match", "modifier match", "acronym match", "determiner and match", "string similarity",
        "same word rank", "shared key rank", "earlier uses", "uses", "phrase uses", "name inside", "kindred words",
        "same surroundings", "topic",
    ),
    "agreement": (
        "morphology", "agreement", "natural gender", "governor morphology", "genders", "persons and numbers",
        "agreeing rank", "agreeing subject rank", "agreeing name rank", "agreeing pronoun rank",
    ),
    "tree relations": ("nesting", "dependency", "clauses", "modified noun", "binding", "parallel"),
    "distance": ("sentence distance", "paragraph distance", "word distance", "gap", "subject rank"),
    "speakers": ("speech", "turns", "speech role", "speakers"),
}  # fmt: skip
