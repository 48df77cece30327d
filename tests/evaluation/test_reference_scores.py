"""The values that the reference scorer and the official CorefUD scorer give."""

import json
from functools import cache

import pytest
from support import DATA, needs_data

from classla_coref import evaluation, formats

pytestmark = needs_data


def cases(folder):
    path = DATA / "scorer" / folder / "expected.json"
    return json.loads(path.read_text()) if path.exists() else []


@cache
def documents(folder, name):
    return list(formats.read_path(DATA / "scorer" / folder / name))


@pytest.mark.parametrize("case", cases("conll"), ids=lambda case: case["id"])
def test_reference_scorer(case):
    key, response = documents("conll", case["key_file"]), documents("conll", case["response_file"])
    result = evaluation.score(key, response, "exact", singletons=True)
    for metric, expected in case["expected_metrics"].items():
        assert list(result[metric].values()) == pytest.approx([100 * value for value in expected], abs=0.006), metric


@pytest.mark.parametrize("case", cases("corefud"), ids=lambda case: f"{case['response']}-{case['match']}")
def test_corefud_scorer(case):
    key, response = documents("corefud", case["key"]), documents("corefud", case["response"])
    result = evaluation.score(key, response, case["match"], case["singletons"])
    assert {metric: result[metric] for metric in case["metrics"]} == case["metrics"]
    assert result["conll"] == case["conll"]
