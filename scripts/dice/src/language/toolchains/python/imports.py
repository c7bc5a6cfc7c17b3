"""Prints, as JSON, what a script takes from outside itself. `mod.rs` reads it as `Imports`.

Nothing of the script is run. Python compiles it, and follows the imports in the bytecode. The
arguments are the script, and then the folders that it looks for its author's modules in.
"""

import json
import os
import re
import sys
from importlib.machinery import PathFinder
from modulefinder import ModuleFinder
from types import CodeType
from typing import Any

# A run starts in an empty folder, so it takes one of these to reach a file that no import names.
REACHES_FURTHER = {"__file__", "__import__", "importlib", "subprocess", "system", "popen"}


def is_a_whole_path(constant: object) -> bool:
    return isinstance(constant, str) and re.fullmatch(r"~?/[^\0]+", constant) is not None


class Finder(ModuleFinder):
    def __init__(self, folders: "list[str]") -> None:
        super().__init__(path=folders)
        self.helpers: "list[str]" = []
        self.sought: "list[str]" = []
        self.names: "set[str]" = set()

    def find_module(self, name: str, path: Any, parent: Any = None) -> Any:  # noqa: ANN401
        for folder in path or self.path:
            self.sought += [os.path.join(folder, name + suffix) for suffix in ["", ".py"]]
        found = super().find_module(name, path, parent)
        if found[1] and os.path.isfile(found[1]):
            self.helpers.append(found[1])
        return found

    def scan_code(self, code: CodeType, module: Any) -> None:  # noqa: ANN401
        self.names.update(code.co_names)
        if "path" in code.co_names:
            # It may add to `sys.path` a folder whose whole path it spells out.
            texts = [os.path.expanduser(text) for text in code.co_consts if is_a_whole_path(text)]
            self.path += [text for text in texts if os.path.isdir(text)]
        super().scan_code(code, module)


def main(script: str, folders: "list[str]") -> None:
    finder = Finder(folders)
    is_broken = False
    try:
        finder.run_script(script)
    except (AttributeError, ImportError, SyntaxError, ValueError):
        # What a broken module would have imported is not known.
        is_broken = True

    names = {name.partition(".")[0] for name in finder.badmodules}
    names -= {*finder.modules, *sys.builtin_module_names}
    installed = {name: PathFinder.find_spec(name) for name in sorted(names)}
    imports = {
        "helpers": finder.helpers,
        "sought": finder.sought,
        "installed": [spec.origin for spec in installed.values() if spec and spec.origin],
        "missing": [name for name, spec in installed.items() if not spec],
        "reaches_further": is_broken or not REACHES_FURTHER.isdisjoint(finder.names),
        "may_change_path": "path" in finder.names,
    }
    print(json.dumps(imports))


main(sys.argv[1], sys.argv[2:])
