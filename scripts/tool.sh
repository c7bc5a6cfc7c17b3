#!/usr/bin/env bash
# tool.sh CRATE [ARGUMENT...]: builds one of the scripts' crates and runs it where the caller is.
# It avoids `cargo run`, which sets variables that make the tool's own calls of Cargo rebuild.
set -euo pipefail
# The password is handed on to submit.sh's own program alone, and never to Cargo.
export -n AOJ_PASSWORD
DICE_ROOT=$(cd "$(dirname "$0")/.." && pwd -P)
CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$DICE_ROOT/target}
[[ $CARGO_TARGET_DIR == /* ]] || CARGO_TARGET_DIR=$PWD/$CARGO_TARGET_DIR
export DICE_ROOT CARGO_TARGET_DIR

crate=$1
tool=$CARGO_TARGET_DIR/debug/$crate

# Asking Cargo would add a tenth of a second to every run. So it is asked only if something that
# a tool could be built from has been written or moved since that tool was built.
is_up_to_date() {
    [[ -x $tool ]] || return 1
    [[ -z $(cd "$DICE_ROOT" && find scripts Cargo.toml Cargo.lock -cnewer "$tool") ]]
}

# Cargo's line for each crate is shown, so that the wait is not silent.
build() {
    (cd "$DICE_ROOT" && cargo build --package "$crate" 2>&1) |
        { grep --line-buffered -v '^ *Finished ' || true; } >&2
}

if ! is_up_to_date; then
    build || exit 2
    # If Cargo had nothing to do, the tool still has its old date.
    touch "$tool"
fi
[[ $crate != online || ${2:-} != submit ]] || export AOJ_PASSWORD
exec "$tool" "${@:2}"
