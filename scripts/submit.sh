#!/usr/bin/env bash
exec "$(dirname "$(readlink -f "$0")")/tool.sh" online submit "$@"
