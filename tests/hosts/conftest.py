import classla
import pytest

import classla_coref

PROCESSORS = "tokenize,pos,lemma,depparse,coref"


@pytest.fixture(scope="session")
def plain_pipeline():
    """Makes classla's own Pipeline."""

    def make(processors=PROCESSORS, **options):
        return classla.Pipeline("hr", dir=classla_coref.RESOURCES, processors=processors, verbose=False, **options)

    return make


@pytest.fixture(scope="session")
def plain(plain_pipeline):
    return plain_pipeline()


@pytest.fixture(scope="session")
def nlp():
    return classla_coref.pipeline("hr")
