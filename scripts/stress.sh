#!/usr/bin/env bash
exec "$(unset AOJ_PASSWORD; dirname "$(readlink -f "$0")")/tool.sh" stress "$@"
