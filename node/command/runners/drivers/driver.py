"""Answers each line of arguments on standard input with a reply on standard error."""

import os
import sys
import threading

from knightwork_tester import prepare

MARKER = "@knightwork-reply "
MOST_MEMORY = 2 << 30
# Windows allows less than 256 MB.
STACK = 200 << 20


def limit_memory() -> None:
    try:
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    except (ImportError, ValueError, OSError):
        pass  # Windows has no such limit, and macOS may refuse it.


def take(descriptor: int, mode: str):
    """Opens a standard stream for the driver alone, and leaves the solution an empty one."""
    own = os.fdopen(os.dup(descriptor), mode, encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    return own


def serve(file: str, folder: str) -> None:
    sys.path.append(folder)
    cases, replies = take(0, "r"), take(2, "w")
    with open(file, encoding="utf-8") as source:
        call = prepare(source.read())
    for arguments in cases:
        print(f"\n{MARKER}{call(arguments)}", file=replies, flush=True)


limit_memory()
threading.stack_size(STACK)
thread = threading.Thread(target=serve, args=sys.argv[1:])
thread.start()
# Once the main thread has ended, Python refuses to start a pool of threads or processes.
thread.join()
