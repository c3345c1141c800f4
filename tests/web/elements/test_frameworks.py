"""The manual's React, Vue and Svelte components, against the packed package."""

import json
import re
import subprocess
import tarfile

from playwright.sync_api import expect

from tests.web.node import PACKAGE, TOOLS, pack, run, write_examples
from tests.web.sites import document, serving

# Each framework's component, and the command that checks its types.
FRAMEWORKS = {
    "react": ("Embed.tsx", ["tsc", "--project", "react.json"]),
    "vue": ("Embed.vue", ["vue-tsc", "--project", "vue.json"]),
    "svelte": ("Embed.svelte", ["svelte-check", "--tsconfig", "svelte.json", "--output=machine"]),
}
OPTIONS = {"strict": True, "noEmit": True, "skipLibCheck": True, "jsx": "preserve"}
OPTIONS |= {"module": "preserve", "moduleResolution": "bundler", "target": "es2022", "types": []}
ON_A_SERVER = """
import { createElement } from "react";
import { renderToString } from "react-dom/server";
for (const name of ["elements", "react", "vue", "svelte"]) await import(`wordnet-client/${name}`);
console.log(renderToString(createElement("wordnet-puzzle", { daily: "hex" })));
"""


def test_they_have_types_render_on_a_server_and_play(packages, visit, server, tmp_path, subtests):
    """One test, since packing the package is most of the work."""
    project = tmp_path / "project"
    project.mkdir()
    write_examples(project, "elements.md")
    modules = project / "node_modules"
    (modules / "wordnet-client").unlink()
    with tarfile.open(pack(tmp_path)) as archive:
        archive.extractall(modules, filter="data")
    (modules / "package").rename(modules / "wordnet-client")
    for name in ("@types", "react", "react-dom", "svelte", "typescript", "vue"):
        (modules / name).symlink_to(PACKAGE / "node_modules" / name)

    html = run("node", "--input-type=module", "--eval", ON_A_SERVER, cwd=project)
    assert html == '<wordnet-puzzle daily="hex"></wordnet-puzzle>\n'
    for framework in FRAMEWORKS:
        with subtests.test(framework):
            check_types(project, framework)
            play(visit(), project, framework, server)


def check_types(project, framework):
    """The component passes, and a copy with a wrong property and a wrong event fails twice."""
    name, (tool, *arguments) = FRAMEWORKS[framework]
    wrong = (project / name).read_text().replace("starter: 0", "starter: true")
    (project / f"Wrong{name}").write_text(wrong.replace("detail.cell", "detail.square"))
    settings = {"compilerOptions": OPTIONS, "include": [name, f"Wrong{name}"]}
    (project / f"{framework}.json").write_text(json.dumps(settings))
    done = subprocess.run([TOOLS / tool, *arguments], cwd=project, capture_output=True, text=True)
    at_fault = re.findall(r'^(\S+)\(\d+,\d+\): error|ERROR "([^"]+)"', done.stdout, re.MULTILINE)
    assert ["".join(each) for each in at_fault] == [f"Wrong{name}"] * 2, done.stdout + done.stderr


def play(me, project, framework, server):
    run("node", "test/build-recipes.js", project, f"embed-{framework}")
    body = f"""<div id="app"></div><script>server = "{server.url}"</script>
        <script type="module" src="embed-{framework}.js"></script>"""
    (project / "index.html").write_text(document(body))
    created = []
    me.page.on("request", lambda r: "/v1/games?" in r.url and created.append(r.method))
    with serving(project) as site:
        me.page.goto(site)
        me.button("Hint").click()
        game = me.submit()["game"]
    small = me.page.locator("wordnet-board")
    expect(small.locator(".tile")).to_have_count(len(game["board"]))
    small.locator("[data-cell=G7]").click()
    expect(me.page.locator("output")).to_have_text("G7")
    assert created.count("POST") == 1
