#!/usr/bin/env bash
tool=$(dirname "$(readlink -f "$0")")/tool.sh
for argument; do
    [[ $argument != --listen ]] || exec "$tool" online listen "$@"
done
exec "$tool" judge new "$@"
