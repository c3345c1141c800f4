"""The JavaScript client as a package: its own tests, its types, and its examples."""

import json
import re
import shutil
import subprocess
import tarfile

import httpx
import pytest

from tests.web.browsing import PASSWORD
from tests.web.node import PACKAGE, ROOT, TOOLS, pack, run, write_examples

CONSUMER = """
import { ApiError, Client, Draft, GameStore, eachItem, isEvent } from "wordnet-client";
import type { Game, GameSnapshot, Review } from "wordnet-client";

export async function use(client: Client): Promise<Review> {
  const game: Game = await client.createGame({ opponents: [{ type: "computer", level: "easy" }] });
  if (game.details.game === "hex") game.details.free_key_spaces.at(0);
  const store = new GameStore(client, game.id, { key: game.watch_key });
  store.subscribe((snapshot: GameSnapshot) => snapshot.game?.seats.length);
  const score: number | undefined = new Draft(store).getSnapshot().verdict?.score;
  for await (const event of client.streamEvents(game.id, { after: score })) event.seq.toFixed();
  await store.pass().catch((error: unknown) => error instanceof ApiError && error.violations);

  for await (const { id } of eachItem("games", (cursor) => client.listGames({ cursor }))) {
    for (const event of (await client.listEvents(id)).events) {
      if (isEvent(event, "play")) event.words.length + event.score + event.seat;
      if (isEvent(event, "pass", "exchange")) event.turn.toFixed();
      // @ts-expect-error: only a play has a score
      if (isEvent(event, "pass")) event.score.toFixed();
    }
  }
  client.playForever(() => ({ type: "pass" }), { accept: ({ options }) => !options.rated });

  // @ts-expect-error: a play needs its turn
  await client.takeAction(game.id, { type: "play", tiles: [] });
  // @ts-expect-error: there is no such level
  await client.createGame({ opponents: [{ type: "computer", level: "wizard" }] });
  // @ts-expect-error: there is no such parameter
  await client.listGames({ myTurn: true });
  // @ts-expect-error: the game may not have been read yet
  store.getSnapshot().game.turn;
  return client.getReview(game.id);
}
console.log(typeof new Client("http://127.0.0.1").getReview);
"""


@pytest.mark.parametrize(
    "part", ["transport", "client", "store", "draft", "languages", "feed", "bot"]
)
def test_node_tests(node, server, part):
    report = run(
        "node", "--test", "--test-reporter=tap", f"test/{part}.test.js", SERVER_URL=server.url
    )
    assert int(re.search(r"^# pass (\d+)", report, re.MULTILINE)[1]) > 1


def test_node_tests_that_need_an_admin_and_mail(node, server, mailbox):
    given = {"ADMIN_TOKEN": server.staff("node_admin")["token"], "MAIL_FOLDER": str(mailbox.folder)}
    command = ("node", "--test", "--test-reporter=tap", "test/hosting.test.js")
    assert re.search(r"^# pass 1$", run(*command, SERVER_URL=server.url, **given), re.MULTILINE)


def test_the_client_and_the_page_type_check(packages):
    run("npm", "run", "check")


def test_the_types_have_not_drifted_from_openapi(packages, tmp_path):
    script = json.loads((PACKAGE / "package.json").read_text())["scripts"]["types"]
    tool, *arguments = script.replace("src/schema.ts", str(tmp_path / "schema.ts")).split()
    run(TOOLS / tool, *arguments)
    same = (tmp_path / "schema.ts").read_text() == (PACKAGE / "src" / "schema.ts").read_text()
    assert same, "Run `npm run types` in clients/js."


def test_the_bundle_has_not_drifted_from_its_source(packages, tmp_path):
    folders = {
        tmp_path / "a": PACKAGE / "src/bundle",
        tmp_path / "b": PACKAGE.parent / "web/bundle",
    }
    run("npm", "run", "bundle", "--", *folders)
    for pair in folders.items():
        made, kept = ({file.name: file.read_bytes() for file in each.iterdir()} for each in pair)
        same = made == kept
        assert same, "Run `npm run bundle` in clients/js."


def test_the_pages_qr_library_is_the_locked_one_with_its_licence(packages, tmp_path):
    run("npm", "run", "vendor", "--", tmp_path)
    kept = (PACKAGE.parent / "web" / "vendor" / "lean-qr.js").read_text()
    same = (tmp_path / "lean-qr.js").read_text() == kept
    assert same, "Run `npm run vendor` in clients/js."
    assert "Permission is hereby granted" in kept


def test_a_strict_typescript_project_can_use_the_packed_package(packages, tmp_path):
    packed = pack(tmp_path)
    with tarfile.open(packed) as archive:
        assert "dependencies" not in json.load(archive.extractfile("package/package.json"))

    project = tmp_path / "project"
    project.mkdir()
    (project / "package.json").write_text('{"type": "module"}')
    (project / "main.ts").write_text(CONSUMER)
    run("npm", "install", "--offline", "--no-audit", "--no-fund", packed, cwd=project)
    strict = ["--strict", "--noUncheckedIndexedAccess", "--skipDefaultLibCheck"]
    run(
        TOOLS / "tsc", *strict, "--module", "nodenext", "--target", "es2022", "main.ts", cwd=project
    )
    assert run("node", "main.js", cwd=project) == "function\n"


@pytest.mark.parametrize("rules", ["bridge-1.1", "hex-1.0"])
def test_the_bot_plays_to_the_end_with_nothing_installed(node, server, tmp_path, rules):
    for folder in ("src", "examples"):
        shutil.copytree(PACKAGE / folder, tmp_path / folder)
    shutil.copy(PACKAGE / "package.json", tmp_path)
    printed = run("node", "examples/bot.js", server.url, rules, cwd=tmp_path)
    assert re.fullmatch(r"(Won|Lost|Drew) \(\w+\): JavaScript bot \d+, Computer \d+\n", printed)


def test_the_first_example_of_the_manual_runs(node, server, tmp_path):
    write_examples(tmp_path)
    assert re.match(
        r"[a-z_]+ \[ \d+, \d+ \]", run("node", "first-game.js", server.url, cwd=tmp_path)
    )


def test_the_bot_of_the_manual_seeks_a_game_and_plays(node, server, tmp_path):
    write_examples(tmp_path)
    with httpx.Client(base_url=f"{server.url}/v1", timeout=60) as api:
        tokens = [
            api.post("/accounts", json={"username": name, "password": PASSWORD}).json()["token"]
            for name in ("manual_bot", "manual_rival")
        ]
        api.headers["Authorization"] = f"Bearer {tokens[1]}"
        path = f"/games/{api.post('/matchmaking', json={}).json()['id']}"
        with subprocess.Popen(["node", "forever.js", server.url, tokens[0]], cwd=tmp_path) as bot:
            try:
                for _ in range(2):
                    (game,) = api.get("/games?my_turn=true&wait=30").json()["games"]
                    api.post(f"{path}/actions", json={"type": "pass", "turn": game["turn"]})
            finally:
                bot.terminate()
        assert api.get(path).json()["seats"][1]["score"] > 0


def test_the_manual_names_every_operation():
    manual = (ROOT / "docs" / "javascript-client.md").read_text()
    for operations in json.loads((ROOT / "openapi" / "openapi.json").read_text())["paths"].values():
        for operation in operations.values():
            first, *rest = operation["operationId"].split("_")
            assert f"`{first}{''.join(map(str.title, rest))}`" in manual
