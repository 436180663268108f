"""Runs a solution as LeetCode does, or a program whole, in CPython and in Pyodide alike."""

import ast
import io
import json
import os
import sys
import textwrap
import threading
import traceback
from typing import Any, Callable, Dict, List, Optional

FILE = "<solution>"
LONGEST_TEXT = 2000
LONGEST_OUTPUT = 1 << 16
# Enough for a search that enters each of the 2,500 squares, through a cache or a generator.
DEEPEST = 10_000
# In LeetCode's order, so that `pow` is the built-in one again after `math`.
IMPORTED = """string re datetime collections heapq bisect copy math random statistics itertools functools operator io
    sys json builtins typing""".split()


def implicit_names() -> Dict[str, Any]:
    names: Dict[str, Any] = {"__name__": "solution", "xrange": range}
    for module in IMPORTED:
        exec(f"from {module} import *", names)
    exec("import " + ", ".join(IMPORTED), names)
    exec("import sortedcontainers\nfrom sortedcontainers import SortedDict, SortedList, SortedSet", names)
    return names


def parse(code: str) -> ast.Module:
    try:
        return ast.parse(code, FILE)
    except IndentationError:
        # Code that is copied from a list or a quotation is indented as a whole.
        return ast.parse(textwrap.dedent(code), FILE)


def mentions(statement: ast.stmt, *names: str) -> bool:
    return any(getattr(node, "attr", getattr(node, "id", None)) in names for node in ast.walk(statement))


def load(code: str, name: str, owner: Optional[str], missing: List[ImportError]) -> Callable[..., Any]:
    """An import that fails is put in `missing`, as only the code's own tests may need it."""
    names = implicit_names()
    module = parse(code)
    # Some errors of syntax show only here.
    compile(module, FILE, "exec")
    flags = 0

    def find() -> Optional[Callable[..., Any]]:
        if hasattr(names.get(owner), name):
            return lambda *arguments: getattr(names[owner](), name)(*arguments)
        return names.get(name)

    for statement in module.body:
        is_definition = isinstance(statement, (ast.ClassDef, ast.FunctionDef, ast.Import, ast.ImportFrom))
        may_be_own_test = find() is not None and not is_definition
        if may_be_own_test and mentions(statement, name, "main"):
            continue
        compiled = compile(ast.Module([statement], []), FILE, "exec", flags)
        if isinstance(statement, ast.ImportFrom) and statement.module == "__future__":
            flags |= compiled.co_flags & __import__("__future__").annotations.compiler_flag
        try:
            exec(compiled, names)
        except ModuleNotFoundError as error:
            missing.append(error)
        except (Exception, SystemExit) as error:
            if not (may_be_own_test or isinstance(error, EOFError)):
                raise
    solution = find()
    if solution is None:
        raise ImportError(f"cannot import name '{name}'")
    return solution


def run_whole(code: str, given: str) -> str:
    """Gives the end of what the program prints."""
    printed = io.BytesIO()
    output = io.TextIOWrapper(printed, "utf-8", write_through=True)
    sys.stdin, sys.stdout, sys.argv = io.TextIOWrapper(io.BytesIO(given.encode())), output, ["solution.py"]
    own_threads = threading.enumerate()
    try:
        exec(compile(parse(code), FILE, "exec"), {"__name__": "__main__", "__file__": "solution.py"})
    except (SystemExit, EOFError):
        pass  # Many ask for more input once they have printed their tour.
    for thread in threading.enumerate():
        if thread not in own_threads and not thread.daemon:
            thread.join()
    sys.stdout.flush()
    return printed.getvalue()[-LONGEST_OUTPUT:].decode(errors="replace")


def shown(value: Any) -> str:
    value = value.tolist() if hasattr(value, "tolist") else value
    try:
        return json.dumps(value, separators=(",", ":")) if isinstance(value, (list, tuple)) else repr(value)
    except (TypeError, ValueError):
        return repr(value)


def failure(error: BaseException) -> Dict[str, Any]:
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return {"kind": "unbuilt", "message": f"{type(error).__name__}: {error.msg}", "line": error.lineno}
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    kinds = {RecursionError: "too-deep", MemoryError: "out-of-memory", ImportError: "unbuilt"}
    kind = next((kind for cause, kind in kinds.items() if isinstance(error, cause)), "crashed")
    message = f"{type(error).__name__}: {error}".splitlines()[0][:LONGEST_TEXT]
    return {"kind": kind, "message": message, "line": lines[-1] if lines else None}


def prepare(order: str) -> Callable[[str], str]:
    """Gives the function that turns arguments, or a whole program's input, into a reply. All of them are JSON."""
    code, name, owners = (json.loads(order)[key] for key in ("code", "name", "owners"))
    solution, missing = None, []
    sys.setrecursionlimit(DEEPEST)
    sys.stdin = io.StringIO()
    sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")

    def answer(given: Any) -> Dict[str, Any]:
        nonlocal solution
        if isinstance(given, str):
            return {"kind": "printed", "text": run_whole(code, given)}
        solution = solution or load(code, name, owners[0] if owners else None, missing)
        return {"kind": "returned", "text": shown(solution(*given))[:LONGEST_TEXT]}

    def call(given: str) -> str:
        try:
            return json.dumps(answer(json.loads(given)))
        except BaseException as error:
            return json.dumps(failure(missing[0] if missing and isinstance(error, NameError) else error))

    return call
