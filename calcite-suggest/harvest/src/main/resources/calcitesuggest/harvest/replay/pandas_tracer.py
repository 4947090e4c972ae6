"""Reports a program's own calls of pandas' table operators. What a call means is decided in Java."""

from __future__ import annotations

import contextlib
import enum
import functools
import hashlib
import inspect
import itertools
import os
import sys
import weakref
from collections import Counter
from collections.abc import Callable, Iterable
from types import FrameType
from typing import Any

import numpy as np
import pandas as pd
from pandas.core.generic import NDFrame
from pandas.core.groupby.generic import DataFrameGroupBy, SeriesGroupBy

Message = dict[str, Any]
Function = Callable[..., Any]

OPERATORS = {
    pd: "merge pivot pivot_table crosstab melt concat json_normalize",
    pd.DataFrame: "merge join groupby pivot pivot_table unstack melt stack dropna fillna",
    pd.Series: "unstack",
}
TAKE_SERIES_AS_TABLES = {"merge", "join", "unstack", "concat"}
USE_ROW_LABELS = {"join", "stack"}
AGGREGATES = "agg aggregate transform apply sum mean median min max std var cumsum count size nunique first last"
READERS = "read_csv read_table read_fwf read_excel read_json read_parquet read_stata read_pickle read_html"

MAX_CELLS = 1_000_000
MAX_ITEMS = 5_000
MAX_TABLES = 8
MAX_OTHERS = 12
OTHER_CELLS = 20_000
CALLS_PER_LOOP = 3
DIGEST_BYTES = 1 << 20


def mark(value: object, name: str, note: object) -> None:
    """Notes something on a pandas object, around pandas' own handling of attributes."""
    if isinstance(value, dict):  # a workbook's sheets
        for sheet in value.values():
            mark(sheet, name, note)
    elif isinstance(value, (NDFrame, DataFrameGroupBy, SeriesGroupBy, pd.ExcelFile)):
        object.__setattr__(value, "_traced_" + name, note)


def marked(value: object, name: str) -> Any:
    return getattr(value, "__dict__", {}).get("_traced_" + name)


def label(name: object) -> str:
    return " ".join(filter(None, map(str, name))) if isinstance(name, tuple) else str(name)


def snapshot(table: Any, operator: str, cells: int = MAX_CELLS) -> Message:
    """The table as CSV, with an index that means something as its first columns."""
    frame = table.to_frame() if isinstance(table, pd.Series) else table
    own = [label(name) for name in frame.columns]
    index = [f"level_{level}" if name is None else label(name) for level, name in enumerate(frame.index.names)]
    if list(frame.index.names) == [None] and (operator not in USE_ROW_LABELS or frame.index.dtype.kind in "iu"):
        index = []
    capacity = cells // max(1, len(own))
    if len(frame) > capacity:
        frame = frame.iloc[np.sort(np.random.default_rng(0).choice(len(frame), capacity, replace=False))]
    flat = frame.set_axis(own, axis=1).reset_index(drop=True)
    for level, name in reversed(list(enumerate(index))):
        if name not in flat.columns:
            flat.insert(0, name, frame.index.get_level_values(level))
    return {
        "parent": marked(table, "node"),
        "rows": len(table),
        "columns": list(flat.columns),
        "index": index,
        "numeric": [name for name, dtype in zip(own, frame.dtypes) if dtype.kind in "iuf"],
        "header_levels": frame.columns.nlevels,
        "csv": flat.to_csv(index=False).encode(errors="replace").decode(),
    }


def in_hand(caller: FrameType, own: object) -> list[Message]:
    """Samples of the newest other tables that the program's variables hold, alone or in a list or dict.

    The call's own arguments are no source: a table that is made just for it would give the operator away.
    """
    found: dict[int, tuple[str, pd.DataFrame]] = {}
    for name, value in {**caller.f_globals, **caller.f_locals}.items():
        members = value.values() if isinstance(value, dict) else value if isinstance(value, (list, tuple)) else [value]
        for member in itertools.islice(members, MAX_OTHERS):
            if isinstance(member, pd.DataFrame) and member is not own and not member.empty:
                found.setdefault(id(member), (name, member))
    others = []
    for name, table in list(found.values())[-MAX_OTHERS:]:
        with contextlib.suppress(Exception):
            others.append({**snapshot(table, "", OTHER_CELLS), "variable": name})
    return others


def describe(value: Any, tables: list[Any], series_are_tables: bool = False) -> Any:
    """An argument as JSON. A table goes to `tables` and leaves its position there."""
    if isinstance(value, pd.DataFrame) or (series_are_tables and isinstance(value, pd.Series)):
        tables.append(value)
        return {"table": len(tables) - 1}
    if isinstance(value, pd.Series):
        return label(value.name)
    if isinstance(value, pd.Grouper):
        return describe(vars(value).get("key"), tables)
    if isinstance(value, dict):
        items = itertools.islice(value.items(), MAX_ITEMS)
        return {label(key): describe(item, tables, series_are_tables) for key, item in items}
    if isinstance(value, (list, tuple, set, range, pd.Index)) or (isinstance(value, np.ndarray) and value.ndim):
        return [describe(item, tables, series_are_tables) for item in itertools.islice(value, MAX_ITEMS)]
    if value is None or isinstance(value, (bool, int, str)):
        return value
    if isinstance(value, enum.Enum):  # pandas' no_default
        return None
    return getattr(value, "__name__", type(value).__name__) if callable(value) else str(value)


class Tracer:
    """Wraps pandas. Each read and each call is a node of the data-flow graph, and a table notes its last node."""

    def __init__(self, ask: Callable[[Message], Message], home: str) -> None:
        self.ask = ask
        self.home = home
        self.nodes = itertools.count()
        self.visits: Counter[object] = Counter()

    def install(self) -> None:
        for owner, names in OPERATORS.items():
            self.wrap(owner, names.split(), self.operator)
        for groups in (DataFrameGroupBy, SeriesGroupBy):
            self.wrap(groups, AGGREGATES.split(), self.aggregate)
        self.wrap(DataFrameGroupBy, ["__getitem__"], self.select)
        self.wrap(NDFrame, ["__finalize__"], self.derive)
        self.wrap(pd, READERS.split(), self.read)
        self.wrap(pd.ExcelFile, ["__init__"], self.open_workbook)
        self.wrap(pd.ExcelFile, ["parse"], self.read_sheets)

    @staticmethod
    def wrap(owner: object, names: Iterable[str], handler: Function) -> None:
        def wrapper(name: str, original: Function) -> Function:
            return functools.wraps(original)(lambda *args, **kwargs: handler(name, original, args, kwargs))

        for name in names:
            setattr(owner, name, wrapper(name, getattr(owner, name)))

    def wanted(self, args: tuple[Any, ...]) -> bool:
        """Whether the program made this call, not a library, and has not made it often already in a loop."""
        caller = sys._getframe(3)
        if not caller.f_code.co_filename.startswith(self.home):
            return False
        columns = tuple(tuple(map(label, table.columns)) for table in args if isinstance(table, pd.DataFrame))
        site = (caller.f_code.co_filename, caller.f_lineno, caller.f_lasti, columns)
        self.visits[site] += 1
        return self.visits[site] <= CALLS_PER_LOOP

    def operator(self, name: str, original: Function, args: tuple[Any, ...], kwargs: Message) -> Any:
        event = None
        if self.wanted(args):
            # Before the call, which may work in place. A table that cannot be described must not stop the program.
            with contextlib.suppress(Exception):
                event = self.call_event(name, inspect.signature(original).bind(*args, **kwargs), sys._getframe(2))
        result = original(*args, **kwargs)
        if event:
            mark(args[0] if kwargs.get("inplace") else result, "node", event["node"])
            self.ask(event)
        return result

    def call_event(self, name: str, call: inspect.BoundArguments, caller: FrameType) -> Message:
        call.apply_defaults()
        given = dict(call.arguments)
        if name == "crosstab":  # It takes columns, so find the table that they are from.
            rows = given["index"]
            frame = marked(rows[0] if isinstance(rows, (list, tuple)) else rows, "frame")
            given["data"] = frame() if frame else None
        tables: list[Any] = []
        arguments = describe(given, tables, name in TAKE_SERIES_AS_TABLES)
        return {
            "event": "call",
            "node": next(self.nodes),
            "function": name,
            "arguments": arguments,
            "tables": [snapshot(table, name) for table in tables[:MAX_TABLES]],
            "others": in_hand(caller, tables[0]) if tables else [],
        }

    def aggregate(self, name: str, original: Function, args: tuple[Any, ...], kwargs: Message) -> Any:
        node = marked(args[0], "node")
        result = original(*args, **kwargs)
        if node is not None:
            mark(result, "node", node)
            if self.wanted(args):
                call = {"selection": marked(args[0], "selection"), "arguments": args[1:], "keywords": kwargs}
                self.ask({"event": "aggregate", "node": node, "function": name, **describe(call, [])})
        return result

    def select(self, _: str, original: Function, args: tuple[Any, ...], kwargs: Message) -> Any:
        result = original(*args, **kwargs)
        mark(result, "node", marked(args[0], "node"))
        mark(result, "selection", args[1])
        return result

    def derive(self, _: str, original: Function, args: tuple[Any, ...], kwargs: Message) -> Any:
        """pandas calls __finalize__ on what it derives from a table, so filters and renames keep their node."""
        result = original(*args, **kwargs)
        source = args[1] if len(args) > 1 else kwargs["other"]
        if isinstance(source, NDFrame):
            mark(result, "node", marked(source, "node"))
            if isinstance(result, pd.Series):
                whole = weakref.ref(source) if isinstance(source, pd.DataFrame) else marked(source, "frame")
                mark(result, "frame", whole)
        return result

    def read(self, _: str, original: Function, args: tuple[Any, ...], kwargs: Message) -> Any:
        call = inspect.signature(original).bind(*args, **kwargs)
        first = next(iter(call.arguments))
        source = call.arguments[first] = self.locate(call.arguments[first])
        result = original(*call.args, **call.kwargs)
        mark(result, "node", marked(source, "node") if isinstance(source, pd.ExcelFile) else self.report(source))
        return result

    def read_sheets(self, _: str, original: Function, args: tuple[Any, ...], kwargs: Message) -> Any:
        result = original(*args, **kwargs)
        mark(result, "node", marked(args[0], "node"))
        return result

    def open_workbook(self, _: str, original: Function, args: tuple[Any, ...], kwargs: Message) -> None:
        path = self.locate(args[1] if len(args) > 1 else kwargs.pop("path_or_buffer"))
        original(args[0], path, *args[2:], **kwargs)
        mark(args[0], "node", self.report(path))

    def open(self, file: Any, mode: str = "r", *args: Any, **kwargs: Any) -> Any:
        """The program's `open`."""
        if "r" in mode:
            file = self.locate(file)
            self.report(file)
        return open(file, mode, *args, **kwargs)

    def locate(self, path: Any) -> Any:
        """The path itself, or for a missing file the one that Java finds in its place."""
        if not isinstance(path, (str, os.PathLike)) or isinstance(path, pd.ExcelFile) or os.path.exists(path):
            return path
        return self.ask({"event": "missing", "path": os.fspath(path)}).get("path") or path

    def report(self, path: Any) -> int | None:
        """Reports that a file is read, with a digest by which its copies are known."""
        if not isinstance(path, (str, os.PathLike)) or not os.path.isfile(path):
            return None
        with open(path, "rb") as file:
            digest = hashlib.sha256(file.read(DIGEST_BYTES)).hexdigest()
        node = next(self.nodes)
        self.ask({"event": "read", "node": node, "path": os.fspath(path), "digest": digest})
        return node
