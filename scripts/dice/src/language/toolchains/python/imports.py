"""Prints the files of its own folder that a script imports, directly or not, each before a NUL.

Nothing of the script is run. Python compiles it, and follows the imports in the bytecode.
"""

import os
import sys
from modulefinder import ModuleFinder

script = sys.argv[1]
finder = ModuleFinder(path=[os.path.dirname(script)])
try:
    finder.run_script(script)
except (SyntaxError, ImportError, ValueError):
    # What was found before the fault is still used.
    pass
for module in finder.modules.values():
    file: "str | None" = vars(module)["__file__"]
    if file:
        sys.stdout.buffer.write(os.fsencode(file) + b"\0")
