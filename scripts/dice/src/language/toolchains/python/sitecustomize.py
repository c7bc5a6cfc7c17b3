"""Reports to the judge each file that a run of Python loads, opens or looks for.

Python imports a module of this name before the program starts. The judge puts this one first on
PYTHONPATH, and it takes itself off again. `language/report.rs` reads the records.

It runs before every timed case, so it imports nothing that Python has not loaded already.
"""

import os
import sys
from _imp import extension_suffixes

# The type checker knows these classes only by their public names, which are slow to import.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
else:
    from _frozen_importlib import ModuleSpec
    from _frozen_importlib_external import PathFinder, SourceFileLoader

OWN_FOLDER = os.path.dirname(__file__)
REPORT_FILE = os.environ.pop("JUDGE_REPORT_FILE")
MODULE_SUFFIXES = [".py", ".pyc"] + extension_suffixes()
UTF_16_MARKS = (b"\xff\xfe", b"\xfe\xff")
STARTS_A_PROGRAM = {"subprocess.Popen", "os.system", "os.exec", "os.posix_spawn", "os.spawn"}
LISTS_A_FOLDER = {"os.listdir", "os.scandir"}
OPENS_IN_C = {"ctypes.dlopen", "sqlite3.connect"}
WATCHED_EVENTS = {"open"} | STARTS_A_PROGRAM | LISTS_A_FOLDER | OPENS_IN_C

library_folders: "tuple[str, ...]" = ()
written_records: "set[bytes]" = set()
is_finding_a_module = False


def report(word: str, path: "str | bytes") -> None:
    """Writes one record at once, since the run may be killed at any time."""
    whole_path = os.path.join(os.getcwd(), os.fsdecode(path))
    if word == "read" and is_in_library(whole_path):
        word = "library"
    record = os.fsencode(word + " " + whole_path + "\0")
    if record not in written_records:
        written_records.add(record)
        file = os.open(REPORT_FILE, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
        os.write(file, record)
        os.close(file)


def is_in_library(path: str) -> bool:
    return (path + os.sep).startswith(library_folders)


def on_event(event: str, arguments: "tuple[object, ...]") -> None:
    """Hears each of the interpreter's audit events."""
    if event not in WATCHED_EVENTS or is_finding_a_module:
        return
    if event in STARTS_A_PROGRAM:
        report("unknown", "")
        return
    path = arguments[0]
    if isinstance(path, os.PathLike):
        path = os.fspath(path)
    if not isinstance(path, (str, bytes)):
        return
    if event in LISTS_A_FOLDER:
        report("listed", path)
    elif event in OPENS_IN_C or opens_for_reading(arguments):
        if not os.path.isdir(path):
            report("read", path)


def opens_for_reading(arguments: "tuple[object, ...]") -> bool:
    path, mode, flags = arguments
    if isinstance(mode, str):
        is_read = "r" in mode or "+" in mode
    else:
        is_read = isinstance(flags, int) and not flags & os.O_WRONLY
    # A module counts by its source, and not by the bytecode that Python keeps of it.
    return is_read and "__pycache__" not in str(path)


class AnyEncodingLoader(SourceFileLoader):
    """Loads a module even if an editor has saved it as UTF-16."""

    def get_data(self, path: str) -> bytes:
        data = super().get_data(path)
        return data.decode("utf-16").encode() if data.startswith(UTF_16_MARKS) else data


class ReportingFinder:
    """Finds a module as Python does, and reports each place that could have held it."""

    @staticmethod
    def find_spec(
        name: str, folders: "list[str] | None" = None, _target: object = None
    ) -> "ModuleSpec | None":
        global is_finding_a_module
        for folder in sys.path if folders is None else folders:
            report_search(str(folder), name.rpartition(".")[2])
        is_finding_a_module = True
        try:
            spec = PathFinder.find_spec(name, folders)
        finally:
            is_finding_a_module = False
        if spec and spec.has_location and spec.origin:
            report("read", spec.origin)
            if type(spec.loader) is SourceFileLoader and not is_in_library(spec.origin):
                spec.loader = AnyEncodingLoader(name, spec.origin)
        return spec


def report_search(folder: str, name: str) -> None:
    if is_in_library(folder):
        report("listed", folder)
        return
    report("listed", os.path.join(folder, name))
    for suffix in MODULE_SUFFIXES:
        report("sought", os.path.join(folder, name + suffix))


def raise_event_in(function_name: str) -> None:
    """Makes a function of `os` raise its audit event, which PyPy leaves out."""
    function = getattr(os, function_name)

    def audited(*arguments: object, **named: object) -> object:
        sys.audit("os." + function_name, arguments[0] if arguments else named.get("path", "."))
        return function(*arguments, **named)

    setattr(os, function_name, audited)


def leave_python_path() -> "list[str]":
    """Takes this module's folder off the search path, and gives the caller's own folders on it."""
    sys.path.remove(OWN_FOLDER)
    callers = os.environ.pop("PYTHONPATH").split(os.pathsep)[1:]
    if callers:
        os.environ["PYTHONPATH"] = os.pathsep.join(callers)
    return [os.path.abspath(folder) for folder in callers]


def run_hidden_sitecustomize() -> None:
    """Runs the system's own module of this name, if it has one."""
    hidden = PathFinder.find_spec(__name__)
    if hidden and isinstance(hidden.loader, SourceFileLoader):
        module = type(sys)(__name__)
        module.__file__ = hidden.origin
        hidden.loader.exec_module(module)


def start() -> None:
    global library_folders
    callers_folders = leave_python_path()
    run_hidden_sitecustomize()
    # Before Python 3.8 nothing can be heard. The judge gets no report then, and keeps no result.
    if not hasattr(sys, "addaudithook"):
        return
    library_folders = tuple(path + os.sep for path in sys.path if path not in callers_folders)
    sys.meta_path.insert(sys.meta_path.index(PathFinder), ReportingFinder)  # type: ignore[arg-type]
    if sys.implementation.name == "pypy":
        for function_name in ["listdir", "scandir", "system"]:
            raise_event_in(function_name)
    report("library", sys.executable)
    sys.addaudithook(on_event)


start()
