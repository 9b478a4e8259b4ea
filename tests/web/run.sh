#!/usr/bin/env bash
# run.sh [ARGS]: checks the page's types, builds the site and plays it in Chromium. ARGS go to `node --test`.
set -euo pipefail
# shellcheck source=tests/web/prepare.sh
source "$(dirname "$0")/prepare.sh"

for project in assets/web/tsconfig.json assets/web/tsconfig.worker.json packaging/web/tsconfig.json; do
    node_modules/.bin/tsc --project "$root/$project"
done
"$root/run.sh" web --build-only
node --test --test-reporter=spec --test-concurrency=2 --test-timeout=120000 "$@"
