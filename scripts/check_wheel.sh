#!/usr/bin/env bash
# Build the sdist and a wheel from it, install that, and play a move against it from another
# folder, with the Python client installed on its own. PYTHON names the interpreter to use.
# Given a folder, it builds with bounds checks and leaves the engine there, for check_bounds.sh.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
server=
finish() {
    local status=$?
    if [ -n "$server" ]; then
        kill "$server" && wait "$server" || true
    fi
    if [ "$status" != 0 ]; then
        tail -n 40 "$work"/*.log >&2
    fi
    rm -rf "$work"
}
trap finish EXIT

install_into() {
    "${PYTHON:-python3}" -m venv "$work/$1"
    "$work/$1/bin/pip" install --quiet --no-compile --constraint "$root/constraints.txt" "$2" \
        > "$work/install.log" 2>&1
}

unset PYTHONPATH ${!WORDNET_*}

# A copy, because what earlier builds left in the checkout can hide a gap in MANIFEST.in.
mkdir "$work/source" "$work/elsewhere"
git -C "$root" ls-files -z --cached --others --exclude-standard |
    tar -C "$root" --null --files-from - --ignore-failed-read -cf - | tar -C "$work/source" -xf -

echo "Building the sdist, and the wheel from it"
install_into builder build
WORDNET_BOUNDS_CHECKS=${1:+1} "$work/builder/bin/python" -m build --outdir "$work/dist" \
    "$work/source" > "$work/build.log" 2>&1

echo "Installing the wheel, and the client on its own"
install_into server "$work"/dist/*.whl
install_into client "$work/source/clients/python"

# A module that fails to compile is left out without failing the build.
while read -r declarations; do
    module=${declarations%.pxd}
    if [ -f "$work/source/src/$module.py" ]; then
        ls "$work"/server/lib/python*/site-packages/"$module".*.so > /dev/null
    fi
done < <(cd "$work/source/src" && find . -name '*.pxd')
ls "$work"/server/lib/python*/site-packages/wordnet_engine/lexicon/data/graphs/*.graphs > /dev/null
if [ $# != 0 ]; then
    cp -r "$work"/server/lib/python*/site-packages/wordnet_engine "$1"
fi
rm -rf "$work/source" "$work/build.log" "$work/install.log"

cd "$work/elsewhere"
port=$(cd "$root" && "$work/client/bin/python" -c \
    'from tests.support.ports import free_port; print(free_port())')
"$work/server/bin/wordnet" serve --port "$port" > "$work/server.log" 2>&1 &
server=$!

"$work/client/bin/python" - "http://127.0.0.1:$port" "$root" <<'PYTHON'
import re
import sys
from importlib.util import find_spec
from pathlib import Path

import httpx
from wordnet_client import Client

url, root = sys.argv[1], Path(sys.argv[2])
assert not find_spec("wordnet_engine") and not find_spec("fastapi"), "the client is not alone"

with Client(url, retries=20, trust_env=False) as client:
    assert client.check_readiness().engine == "compiled", "the engine is not compiled"
    assert Path("wordnet.db").exists(), "no database was made in the working folder"
    client.create_guest()
    for rules in ("bridge-1.1", "hex-1.0"):
        game = client.create_game(rules=rules, seed="canary", starter=0)
        [best] = client.list_plays(game.id, limit=1).plays
        played = client.take_action(game.id, {"type": "play", "turn": 1, "tiles": best.tiles})
        assert played.game.seats[0].score == best.score > 0 and played.game.turn == 3
        print(f"Played {best.words[0].text} for {best.score} in {rules}")

with httpx.Client(base_url=url, trust_env=False) as http:
    for page in ("/", "/docs"):
        response = http.get(page).raise_for_status()
        links = re.findall(r'<(?:script|link)\b[^>]*\b(?:src|href)="([^"]+)"', response.text)
        assert links, f"{page} loads nothing"
        for link in map(response.url.join, links):
            assert link.host == response.url.host, f"{page} loads {link} from outside"
            http.get(link).raise_for_status()
    assert http.get("/openapi.json").raise_for_status().json()["info"]["description"]
    for route, folder in (("web", root / "clients/web"), ("client", root / "clients/js/src")):
        for file in (*folder.rglob("*.js"), *folder.rglob("*.css")):
            served = http.get(f"/{route}/{file.relative_to(folder).as_posix()}")
            assert served.raise_for_status().content == file.read_bytes(), file
PYTHON

WORDNET_DATABASE_URL=sqlite:///migrated.db "$work/server/bin/wordnet" migrate
test -s migrated.db
echo "The wheel works: $(basename "$work"/dist/*.whl)"
