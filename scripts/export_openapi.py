"""Write openapi/openapi.json from the routes. A test fails when the two differ."""

import json
from pathlib import Path

from wordnet_api.app import create_app

TARGET = Path(__file__).resolve().parents[1] / "openapi" / "openapi.json"

if __name__ == "__main__":
    text = json.dumps(create_app().openapi(), indent=2, ensure_ascii=False)
    TARGET.write_text(text + "\n", encoding="utf-8")
