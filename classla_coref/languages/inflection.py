class Inflector:
    pass
