#!/usr/bin/env bash
unset AOJ_PASSWORD
tool=$(dirname "$(readlink -f "$0")")/tool.sh
for argument; do
    [[ $argument != --watch ]] || exec "$tool" watch test "$@"
done
exec "$tool" judge test "$@"
