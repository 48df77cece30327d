from classla_coref.languages.inflection import Inflector

INFLECTOR = Inflector()
