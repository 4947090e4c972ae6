"""Runs one program's cells as Kernel.java sends them, one JSON object a line in each direction."""

from __future__ import annotations

import ast
import builtins
import importlib
import json
import os
import random
import resource
import shutil
import signal
import sys
import threading
from pathlib import Path
from typing import Any

import numpy as np
from pandas_tracer import Message, Tracer


class CellTimeout(BaseException):
    """Not an Exception, which programs often catch."""


class Channel:
    """The pipe to Java, moved off the standard streams so that the program cannot print into it."""

    def __init__(self) -> None:
        self.incoming = os.fdopen(os.dup(0), encoding="utf-8")
        self.outgoing = os.fdopen(os.dup(1), "w", encoding="utf-8")
        self.lock = threading.Lock()
        self.owner = os.getpid()
        for stream in range(3):
            os.dup2(os.open(os.devnull, os.O_RDWR), stream)

    def ask(self, message: Message) -> Message:
        """Sends an event and waits for the reply, with the cell's clock stopped."""
        if os.getpid() != self.owner:
            return {}
        with self.lock:
            remaining, _ = signal.setitimer(signal.ITIMER_REAL, 0)
            print(json.dumps(message), file=self.outgoing, flush=True)
            line = self.incoming.readline()
            if not line:
                os._exit(0)
            signal.setitimer(signal.ITIMER_REAL, remaining)
        reply: Message = json.loads(line)
        return reply


def mirror(source: Path, work: Path) -> None:
    """Gives the program a repository that it may write to. Read-only files are linked, not copied."""

    def link_or_copy(original: str, target: str) -> None:
        if os.access(original, os.W_OK):
            shutil.copyfile(original, target)
        else:
            os.symlink(original, target)

    def unlink_before_writing(event: str, details: tuple[Any, ...]) -> None:
        if event == "open" and isinstance(details[0], (str, Path)) and details[2] & (os.O_WRONLY | os.O_RDWR):
            link = Path(details[0])
            if link.is_symlink() and source in (original := link.resolve()).parents:
                link.unlink()
                shutil.copyfile(original, link)

    shutil.copytree(source, work, symlinks=True, ignore=shutil.ignore_patterns(".*"), copy_function=link_or_copy)
    sys.addaudithook(unlink_before_writing)


def statements(code: str) -> list[ast.stmt]:
    """A cell's statements, without the lines that are not Python 3, such as magics and old prints."""
    lines = code.splitlines()
    while True:
        try:
            return ast.parse("\n".join(lines)).body
        except SyntaxError as error:
            number = min(error.lineno or 1, len(lines)) - 1
            line = lines[number]
            if not line.strip():
                raise
            lines[number] = "" if line.strip() == "pass" else line[: len(line) - len(line.lstrip())] + "pass"


def run_cell(code: str, name: str, namespace: dict[str, Any], channel: Channel) -> None:
    """Goes on after a failed statement, since a plot that fails should not hide the join below it."""
    for statement in statements(code):
        while True:
            try:
                exec(compile(ast.Module([statement], []), name, "exec"), namespace)
                break
            except (Exception, SystemExit) as error:
                if not channel.ask(failure(error)).get("retry"):
                    break
                importlib.invalidate_caches()


def failure(error: BaseException) -> Message:
    return {"event": "failed", "error": f"{type(error).__name__}: {error}"}


def time_out(*_: object) -> None:
    raise CellTimeout("the cell ran out of time")


def main() -> None:
    channel = Channel()
    job = channel.ask({"event": "started"})
    resource.setrlimit(resource.RLIMIT_AS, (job["memory"], job["memory"]))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    signal.signal(signal.SIGALRM, time_out)
    random.seed(0)
    np.random.seed(0)

    work = Path(job["work"])
    program = work / job["program"]
    mirror(Path(job["source"]), work)
    os.chdir(program.parent)
    sys.argv = [str(program)]
    sys.path = [str(program.parent), *sys.path[1:], str(work), job["packages"]]

    tracer = Tracer(channel.ask, str(work))
    tracer.install()
    namespace = {
        "__name__": "__main__",
        "__file__": str(program),
        "__builtins__": {**vars(builtins), "open": tracer.open, "display": lambda *_, **__: None},
    }
    while True:
        cell = channel.ask({"event": "ready"})
        try:
            signal.setitimer(signal.ITIMER_REAL, cell["seconds"])
            run_cell(cell["code"], f"{program}:{cell['number']}", namespace, channel)
            signal.setitimer(signal.ITIMER_REAL, 0)
        except (CellTimeout, SyntaxError) as error:
            signal.setitimer(signal.ITIMER_REAL, 0)
            channel.ask(failure(error))


if __name__ == "__main__":
    main()
