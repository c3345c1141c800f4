import pytest

from tests.support.contract import OPERATIONS, SPEC, check_schema
from tests.support.playing import ok
from wordnet_api.app import create_app

MODELS = SPEC["components"]["schemas"]


def test_the_committed_document_is_current():
    assert create_app().openapi() == SPEC, "Run `make openapi`."


def test_every_operation_is_named_and_described():
    names = [operation["operationId"] for _, _, operation in OPERATIONS]
    assert len(set(names)) == len(names) and not any("v1" in name for name in names)
    for _, path, operation in OPERATIONS:
        assert operation["description"], path
        assert len(operation["tags"]) == 1, f"{path}: a generator writes it once for each tag"
        assert all(parameter["description"] for parameter in operation.get("parameters", ())), path
        public = path.startswith(("/healthz", "/readyz", "/v1/rules", "/v1/lexicons"))
        public |= path.endswith(("/invitation", "/by-code", "/v1/notice", "/v1/server"))
        public |= operation["tags"] == ["email"]
        assert bool(operation["security"]) == ("401" in operation["responses"]) == (not public), (
            path
        )


def test_every_field_is_described_and_its_examples_fit():
    for name, model in MODELS.items():
        assert model["description"], name
        for field, schema in model.get("properties", {}).items():
            assert schema.get("description"), f"{name}.{field}"
            for example in schema.get("examples", ()):
                check_schema(schema, example)


def test_every_example_of_a_body_or_a_reply_fits():
    checked = 0
    for _, _, operation in OPERATIONS:
        for part in (operation.get("requestBody", {}), *operation["responses"].values()):
            for content in part.get("content", {}).values():
                for example in content.get("examples", {}).values():
                    check_schema(content["schema"], example["value"])
                    checked += 1
    assert checked > 100


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_the_examples_work_when_sent(blue):
    def body_of(path):
        return SPEC["paths"][path]["post"]["requestBody"]["content"]["application/json"]

    def required_examples(path):
        model = MODELS[body_of(path)["schema"]["$ref"].rpartition("/")[2]]
        fields = model.get("required", model["properties"])
        return {field: model["properties"][field]["examples"][0] for field in fields}

    assert ok(await blue.get("/openapi.json")) == SPEC
    for example in body_of("/v1/games")["examples"].values():
        ok(await blue.post("/v1/games", json=example["value"]), 201)
    for path in ("accounts", "sessions", "tokens", "analysis/verdict", "analysis/plays"):
        response = await blue.post(f"/v1/{path}", json=required_examples(f"/v1/{path}"))
        assert response.is_success and response.json().get("legal", True), path
        if path == "sessions":
            blue.use(response.json())


def test_the_document_names_its_servers():
    assert [server["url"] for server in SPEC["servers"]] == ["/", "http://127.0.0.1:8000"]


def test_every_stream_says_what_its_messages_hold():
    held = {}
    for _, path, operation in OPERATIONS:
        content = operation["responses"].get("200", {}).get("content", {})
        if stream := content.get("text/event-stream"):
            reference = stream["schema"]["properties"]["data"]["contentSchema"]["$ref"]
            held[path] = MODELS[reference.rpartition("/")[2]]
    assert held["/v1/games/{game_id}/stream"] == MODELS["Event"]
