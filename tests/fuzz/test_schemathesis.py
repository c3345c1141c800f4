"""Schemathesis on every operation: no 500, and no reply that the document does not describe.

For a longer run, set WORDNET_TEST_EXAMPLES (for each operation and mode) and WORDNET_TEST_SEED.
"""

import os

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from tests.fuzz.stage import FUZZED, USED_UP
from tests.support.contract import SPEC_FILE

EXAMPLES = int(os.environ.get("WORDNET_TEST_EXAMPLES", "5"))
SEED = int(os.environ.get("WORDNET_TEST_SEED", "1"))
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]


def fuzz(stage, session, operation, operation_id):
    """Returns the statuses that came back."""
    statuses, real = set(), stage.request_for(operation_id)

    def send(case):
        nonlocal real
        case.path_parameters = real.path
        if operation_id in ("list_games", "list_feed") and case.query and "wait" in case.query:
            case.query["wait"] = _briefly(case.query["wait"])
        response = case.call(str(stage.http.base_url), session, headers=real.headers)
        case.validate_response(response, checks=CHECKS)
        session.cookies.clear()
        statuses.add(response.status_code)
        if response.status_code < 300 and operation_id in USED_UP:
            real = stage.request_for(operation_id)

    body = {} if real.body is None else {"body": real.body, "media_type": "application/json"}
    send(operation.Case(**body, query=dict(real.query)))
    for mode in GenerationMode:
        if mode is GenerationMode.NEGATIVE and not (real.body or len(operation.query)):
            continue

        @seed(SEED)
        @settings(
            max_examples=EXAMPLES,
            deadline=None,
            database=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(operation.as_strategy(mode))
        def run(case):
            send(case)

        run()
    return statuses


def _briefly(wait):
    try:
        return 0.01 if 0.01 < float(wait) <= 60 else wait
    except (TypeError, ValueError):
        return wait


@pytest.mark.parametrize("tag", sorted({described["tags"][0] for _, _, described in FUZZED}))
def test_no_request_gets_a_500_or_an_undocumented_reply(stage, tag):
    schema = schemathesis.openapi.from_path(SPEC_FILE)
    schema.config.generation.update(with_security_parameters=False)
    with requests.Session() as session:
        session.trust_env = False
        for method, path, described in [each for each in FUZZED if tag in each[2]["tags"]]:
            statuses = fuzz(stage, session, schema[path][method], described["operationId"])
            assert min(statuses) < 300, f"{method} {path} only ever answered {statuses}"
