"""Runs a solution as LeetCode does, or a program whole, in CPython and in Pyodide alike. Replies are JSON."""

import ast
import json
import sys
import threading
import traceback
import types
from typing import Any, Callable, Dict, List, Optional

FILE = "<solution>"
MAX_REPLY_TEXT_LENGTH = 2000
# Enough for a search that enters each of the 2,500 squares, through a cache or a generator.
MAX_RECURSION_DEPTH = 10_000
# The modules that LeetCode imports for a solution. They are in its order, so that `pow` is the built-in one
# again after `math`.
IMPLIED_IMPORTS = """string re datetime collections heapq bisect copy math random statistics itertools functools
    operator io sys json builtins typing""".split()


def new_module(name: str) -> Dict[str, Any]:
    """Gives the names of a new module. It is registered, as dataclasses and pickle look a module up by its name."""
    sys.modules[name] = types.ModuleType(name)
    return vars(sys.modules[name])


def implicit_names() -> Dict[str, Any]:
    names = new_module("knightwork_solution")
    names["xrange"] = range
    for module in IMPLIED_IMPORTS:
        exec(f"from {module} import *", names)
    exec("import " + ", ".join(IMPLIED_IMPORTS), names)
    exec("import sortedcontainers\nfrom sortedcontainers import SortedDict, SortedList, SortedSet", names)
    return names


def mentions(statement: ast.stmt, *names: str) -> bool:
    return any(getattr(node, "attr", getattr(node, "id", None)) in names for node in ast.walk(statement))


def load(code: str, name: str, owner: Optional[str], passed_over: List[BaseException]) -> Callable[..., Any]:
    """Runs the code a statement at a time, without its own tests, and gives the solution.

    A missing module, or missing input, may matter only to those tests. Its error is put in `passed_over`, to be
    reported if the solution then fails for want of a name.
    """
    names = implicit_names()
    module = ast.parse(code, FILE)
    # Some syntax errors, such as a `return` outside a function, show only when the whole module is compiled.
    compile(module, FILE, "exec")
    flags = 0
    has_read = False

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
        has_read = has_read or not is_definition and mentions(statement, "input", "stdin", "open")
        try:
            exec(compiled, names)
        except ModuleNotFoundError as error:
            passed_over.append(error)
        except (Exception, SystemExit):
            if has_read and not may_be_own_test:
                passed_over.append(EOFError("the code reads input before it defines its function"))
            elif not may_be_own_test:
                raise
    solution = find()
    if solution is None:
        raise LookupError(f"{name} is not defined at the top level")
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
    message = f"{type(error).__name__}: {error}".splitlines()[0][:MAX_REPLY_TEXT_LENGTH]
    # An error that never passed through the user's code is the harness's.
    if not lines:
        return {"kind": "uncalled", "message": message}
    kinds = {RecursionError: "too-deep", MemoryError: "out-of-memory"}
    kind = next((kind for cause, kind in kinds.items() if isinstance(error, cause)), "crashed")
    return {"kind": kind, "message": message, "line": lines[-1]}


def run_whole(code: str) -> str:
    """Runs a program on the standard streams as they are."""
    sys.setrecursionlimit(MAX_RECURSION_DEPTH)
    sys.argv = ["solution.py"]
    names = new_module("__main__")
    names["__file__"] = "solution.py"
    own_threads = threading.enumerate()
    try:
        exec(compile(code, FILE, "exec"), names)
    except SystemExit:
        pass
    except BaseException as error:
        return json.dumps(failure(error))
    for thread in threading.enumerate():
        if thread not in own_threads and not thread.daemon:
            thread.join()
    return json.dumps({"kind": "ended"})


def prepare(order: str) -> Callable[[str], str]:
    """Gives the function that turns arguments, in JSON, into a reply."""
    code, name, owners = (json.loads(order)[key] for key in ("code", "name", "owners"))
    solution = None
    passed_over = []
    sys.setrecursionlimit(MAX_RECURSION_DEPTH)

    def call(arguments: str) -> str:
        nonlocal solution
        try:
            solution = solution or load(code, name, owners[0] if owners else None, passed_over)
            text = shown(solution(*json.loads(arguments)))[:MAX_REPLY_TEXT_LENGTH]
            return json.dumps({"kind": "returned", "text": text})
        except BaseException as error:
            return json.dumps(failure(passed_over[0] if passed_over and isinstance(error, NameError) else error))

    return call
