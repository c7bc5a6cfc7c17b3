#!/usr/bin/env bash
# tool.sh CRATE [ARGUMENT...]: builds one of the scripts' crates and runs it where the caller is.
# Not `cargo run`: the variables that it sets make the tool's own calls of Cargo rebuild.
set -euo pipefail
DICE_ROOT=$(cd "$(dirname "$0")/.." && pwd -P)
CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$DICE_ROOT/target}
[[ $CARGO_TARGET_DIR == /* ]] || CARGO_TARGET_DIR=$PWD/$CARGO_TARGET_DIR
export DICE_ROOT CARGO_TARGET_DIR

tool=$CARGO_TARGET_DIR/debug/$1
sources=("$DICE_ROOT"/scripts/{judge,kit-trace,"$1"} "$DICE_ROOT"/Cargo.{toml,lock})
[[ $1 != online ]] || sources+=("$DICE_ROOT/scripts/bundler")
# Asking Cargo would add a tenth of a second to every run.
if [[ ! -x $tool || -n $(find "${sources[@]}" -newer "$tool") ]]; then
    # Cargo names each crate as it goes, so that the wait is not silent.
    (cd "$DICE_ROOT" && cargo build --package "$1" 2>&1) |
        { grep --line-buffered -v '^ *Finished ' || true; } >&2 || exit 2
    touch "$tool"
fi
exec "$tool" "${@:2}"
