#!/usr/bin/env bash
# Runs the Cargo tests, then both binaries on the cases in testcases/, or in the folder given.
set -euo pipefail
cd "$(dirname "$0")/.."
[ $# -gt 0 ] || cargo test --workspace
cargo build --release
for problem in traveling-cube dont-rotate-dice; do
    for input in "${1:-testcases}/$problem"/*.in; do
        "target/release/$problem" <"$input" | cmp - "${input%.in}.out"
    done
done
