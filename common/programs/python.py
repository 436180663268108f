"""Runs a solution in Python as LeetCode does, in CPython and in Pyodide alike."""

import ast
import io
import json
import os
import sys
import textwrap
import traceback
from typing import Any, Callable, Dict, Optional

FILE = "<solution>"
LONGEST_TEXT = 2000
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
    return names


def parse(code: str) -> ast.Module:
    try:
        return ast.parse(code, FILE)
    except IndentationError:
        # Code that is copied from a list or a quotation is indented as a whole.
        return ast.parse(textwrap.dedent(code), FILE)


def mentions(statement: ast.stmt, name: str) -> bool:
    return any(name in (getattr(node, "attr", None), getattr(node, "id", None)) for node in ast.walk(statement))


def load(code: str, name: str) -> Callable[..., Any]:
    names = implicit_names()
    module = parse(code)
    # Some errors of syntax show only here.
    compile(module, FILE, "exec")
    flags = 0

    def find() -> Optional[Callable[..., Any]]:
        if hasattr(names.get("Solution"), name):
            return lambda *arguments: getattr(names["Solution"](), name)(*arguments)
        return names.get(name)

    for statement in module.body:
        is_definition = isinstance(statement, (ast.ClassDef, ast.FunctionDef, ast.Import, ast.ImportFrom))
        may_be_own_test = find() is not None and not is_definition
        if may_be_own_test and mentions(statement, name):
            continue
        compiled = compile(ast.Module([statement], []), FILE, "exec", flags)
        if isinstance(statement, ast.ImportFrom) and statement.module == "__future__":
            flags |= compiled.co_flags & __import__("__future__").annotations.compiler_flag
        try:
            exec(compiled, names)
        except (Exception, SystemExit):
            if not may_be_own_test:
                raise
    solution = find()
    if solution is None:
        raise ImportError(f"cannot import name 'Solution.{name}'")
    return solution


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


def prepare(code: str, name: str) -> Callable[[str], str]:
    """Gives the function that turns the arguments, in JSON, into a reply. The code is loaded in its first call."""
    solution = None
    sys.setrecursionlimit(DEEPEST)
    sys.stdin = io.StringIO()
    sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")

    def call(arguments: str) -> str:
        nonlocal solution
        try:
            solution = solution or load(code, name)
            reply = {"kind": "returned", "text": shown(solution(*json.loads(arguments)))[:LONGEST_TEXT]}
        except BaseException as error:
            reply = failure(error)
        return json.dumps(reply)

    return call
