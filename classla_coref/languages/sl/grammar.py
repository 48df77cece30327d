from classla_coref.languages.grammar import Grammar

GRAMMAR = Grammar()
