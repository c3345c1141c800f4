import pytest

from tests.web.node import write_examples
from tests.web.sites import document, serving


@pytest.fixture
def embed(server, tmp_path):
    """Gives the address of a page on another origin: one of the manual's, or one with that body."""
    write_examples(tmp_path, "elements.md")
    script = f'<script type="module" src="{server.url}/client/bundle/elements.js"></script>'

    def page(body):
        is_file = body.endswith(".html")
        text = (tmp_path / body).read_text() if is_file else script + body
        name = f"{len(list(tmp_path.iterdir()))}.html"
        (tmp_path / name).write_text(document(text.replace("http://127.0.0.1:8000", server.url)))
        return f"{site}/{name}"

    with serving(tmp_path) as site:
        yield page
