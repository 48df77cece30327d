class Orthography:
    pass
