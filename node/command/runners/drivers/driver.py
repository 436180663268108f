"""Runs a program whole, or answers each line of arguments on standard input. Replies go to standard error."""

import json
import os
import site
import sys
import threading

from knightwork_tester import prepare, run_whole

READY = "@knightwork-ready"
REPLY = "@knightwork-reply "
MAX_MEMORY_BYTES = 2 << 30
# The solution's thread gets a large stack for deep recursion. Windows refuses one of 256 MB or more.
STACK_BYTES = 200 << 20


def limit_memory() -> None:
    try:
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
    except (ImportError, ValueError, OSError):
        pass  # Windows has no such limit, and macOS may refuse it.


def take(descriptor: int, mode: str):
    """Opens a standard stream for the driver alone, and leaves the solution an empty one."""
    own = os.fdopen(os.dup(descriptor), mode, encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    return own


def serve(order: str) -> None:
    cases = take(0, "r")
    replies = take(2, "w")
    if os.environ.get("KNIGHTWORK_LISTENS"):
        sys.stdout.reconfigure(write_through=True, line_buffering=True)
        sys.stderr = sys.stdout
    else:
        sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")
    call = prepare(order)
    print(f"\n{READY}", file=replies, flush=True)
    for arguments in cases:
        reply = call(arguments)
        sys.stdout.flush()
        print(f"\n{REPLY}{reply}", file=replies, flush=True)


def run(order: str) -> None:
    """Runs a whole program. If it fails, writes a reply that says how, and exits with status 1."""
    sys.stdout.reconfigure(line_buffering=True)
    reply = run_whole(json.loads(order)["code"])
    if json.loads(reply)["kind"] != "ended":
        sys.__stdout__.flush()
        print(f"\n{REPLY}{reply}", file=sys.__stderr__, flush=True)
        os._exit(1)


def main(mode: str, user_packages: str) -> None:
    # Confined, Python has another home, and does not find the user's own packages by itself.
    if user_packages:
        site.addsitedir(user_packages)
    sys.path.append(os.getcwd())
    with open("knightwork/order.json", encoding="utf-8") as file:
        order = file.read()
    limit_memory()
    threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=run if mode == "whole" else serve, args=[order])
    thread.start()
    # The main thread must wait: once it has ended, Python refuses to start a pool of threads or processes.
    thread.join()


main(*sys.argv[1:])
