class Grammar:
    pass
