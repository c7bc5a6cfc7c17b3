#!/usr/bin/env bash
# tool.sh SUBCOMMAND [ARGUMENT...]: builds `dice`, and runs it on this checkout where the caller is.
# It avoids `cargo run`, which sets variables that make the program's own calls of Cargo rebuild.
set -euo pipefail
# The password is handed on to `dice submit` alone, and never to Cargo.
export -n AOJ_PASSWORD
root=$(cd "$(dirname "$0")/.." && pwd -P)
target=${CARGO_TARGET_DIR:-$root/target}
[[ $target == /* ]] || target=$PWD/$target
dice=$target/debug/dice

# Asking Cargo would add a tenth of a second to every run, so it is asked only after a change.
# The settings and the template in scripts/ are read on each run, and need no build.
is_up_to_date() {
    [[ -x $dice ]] || return 1
    [[ -z $(cd "$root" && find scripts/dice scripts/kit-core Cargo.{toml,lock} -cnewer "$dice") ]]
}

# Cargo's line for each crate is shown, so that the wait is not silent.
build() {
    (cd "$root" && cargo build --package dice --target-dir "$target" 2>&1) |
        { grep --line-buffered -v '^ *Finished ' || true; } >&2
}

if ! is_up_to_date; then
    build || exit 2
    # If Cargo had nothing to do, the program still has its old date.
    touch "$dice"
fi
[[ ${1:-} != submit ]] || export AOJ_PASSWORD
exec "$dice" --project "$root" "$@"
