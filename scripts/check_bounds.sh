#!/usr/bin/env bash
# Build the engine with every index checked, and run the tests that reach its compiled code.
# Needs GCC and `make dev`. Given the folder that check_wheel.sh filled, it uses that build.
set -euo pipefail
cd "$(dirname "$0")/.."

if [ $# != 0 ]; then
    checked=$1
else
    checked=$(mktemp -d)
    trap 'rm -rf "$checked"' EXIT
    cp -r src/wordnet_engine "$checked"
    find "$checked" -name '*.so' -delete
    WORDNET_BOUNDS_CHECKS=1 .venv/bin/python setup.py --quiet build_ext \
        --build-lib "$checked" --build-temp "$checked/objects"
fi

export PYTHONPATH="$checked"
.venv/bin/python - <<'PY'
import os, sys, wordnet_engine as engine
if not (engine.COMPILED and engine.__file__.startswith(os.environ["PYTHONPATH"])):
    sys.exit("The checked build is not the one in use.")
PY
.venv/bin/pytest --quiet --numprocesses 2 -W error::pytest.PytestUnraisableExceptionWarning \
    tests/engine/test_{hostile_positions,generators,cases,graphs}.py
