#!/usr/bin/env bash
unset AOJ_PASSWORD
tool=$(dirname "$(readlink -f "$0")")/tool.sh
for argument; do
    [[ $argument != --listen ]] || exec "$tool" listen new "$@"
done
exec "$tool" judge new "$@"
