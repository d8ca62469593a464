"""One real informer as a script sees it: its connection to the server, its three stages and its clock."""

import re
from collections import deque
from typing import Any

from .driver import Driver
from .objects import Json, drop_fields, index_values, merge_patch
from .server import FIRST_VERSION, Refused, Server, Write

MILLIS = {"ms": 1, "s": 1_000, "m": 60_000, "h": 3_600_000}


def to_millis(duration: str) -> int:
    return round(sum(float(count) * MILLIS[unit] for count, unit in re.findall(r"([\d.]+)(ms|s|m|h)", duration)))


class Informer:
    def __init__(self, name: str, settings: Json, server: Server, driver: Driver, index_paths: set[str]) -> None:
        self.name, self.settings = name, settings
        self._server, self._driver, self._index_paths = server, driver, index_paths
        self.indexes: dict[str, str] = dict(settings.get("indexes", {}))
        self.handlers: dict[str, Json] = {n: h or {} for n, h in settings.get("handlers", {"log": {}}).items()}
        self.calls: dict[str, list[str]] = {handler: [] for handler in self.handlers}
        self.requests = {"list": 0, "watch": 0}
        self.paused: set[str] = set()
        self._handler_paused: dict[str, bool] = {}  # overrides the stage's own pause
        self.started = False
        self.outage = False
        self.undelivered: deque[Json] | None = None  # None while no watch is open
        self._wants_bookmarks = False
        self._stale_by = 0
        self._build()

    def send(self, op: str, **fields: Any) -> Any:
        self.status = self._driver.send({"op": op, "informer": self.name, **fields})
        return self.status["result"]

    def _build(self) -> None:
        self.send("new", millis=to_millis(self.settings.get("resync", "0s")))
        for name, path in self.indexes.items():
            self.send("addIndex", name=name, path=path)
        for name, handler in self.handlers.items():
            self._register(name, handler)

    def _register(self, name: str, handler: Json) -> None:
        self.send("addHandler", name=name, millis=to_millis(handler["resync"]) if "resync" in handler else None)

    def _wrap(self, body: Json) -> Json:
        values = {path: index_values(body, path) for path in self._index_paths}
        return {"metadata": body["metadata"], "body": body, "values": values}

    def _wrap_for_wire(self, body: Json) -> Json:
        if "transform" not in self.settings:
            return self._wrap(body)
        return self._wrap(body) | {"transformed": self._wrap(drop_fields(body, self.settings["transform"]["drop"]))}

    def add_index(self, name: str, path: str) -> None:
        self.send("addIndex", name=name, path=path)
        self.indexes[name] = path

    def add_handler(self, name: str, handler: Json) -> None:
        self._register(name, handler)
        self.handlers[name], self.calls[name] = handler, []

    def cached(self) -> dict[str, Json]:
        return dict(sorted(self.send("observe")["items"].items()))

    def mutate(self, key: str, patch: Json) -> None:
        if (body := self.cached().get(key)) is None:
            raise Refused
        self.send("mutate", name=key, object=self._wrap(merge_patch(body, patch)))

    # The connection

    def start(self) -> None:
        if not self.started:
            self.started = True
            self.send("start")
            self._answer_requests()

    def restart(self, stale_by: int) -> None:
        self.started, self.undelivered, self._stale_by = False, None, stale_by
        self._build()
        self.start()

    def disconnect(self) -> None:
        self.outage = True
        self._end_watch("CLOSED")

    def reconnect(self) -> None:
        self.outage = False
        self._answer_requests()

    def relist(self) -> None:
        self._end_watch("GONE")

    def drop(self) -> None:
        if self.undelivered:
            self.undelivered.popleft()

    def bookmark(self) -> None:
        if self.undelivered is not None and self._wants_bookmarks:
            meta = {"resourceVersion": str(self._server.version)}
            self.undelivered.append({"type": "BOOKMARK", "object": {"metadata": meta}})

    def hear(self, writes: list[Write]) -> None:
        for write in writes:
            if self.undelivered is not None and (event := write.event_for(self.settings)):
                self.undelivered.append({"type": event[0], "object": self._wrap_for_wire(event[1])})

    def _end_watch(self, how: str) -> None:
        if self.undelivered is not None:
            self.undelivered = None
            self.send("answer", answer={"type": how})
            self._answer_requests()

    def _answer_requests(self) -> None:
        if self.outage:
            # One refusal shows how the client takes it. Its next try waits for the reconnect.
            if self.status["request"]:
                self.send("answer", answer={"type": "REFUSED"})
            return
        while request := self.status["request"]:
            if request["verb"] == "watch":
                version = int(request["version"])
                self.send("answer", answer={"type": "OK"})
            else:
                version = self._answer_list(accepts_any_version=request["version"] == "0")
            if request["verb"] != "list":
                self._open_watch(version, request.get("bookmarks", False))

    def _answer_list(self, accepts_any_version: bool) -> int:
        self.requests["list"] += 1
        version = max(FIRST_VERSION, self._server.version - (self._stale_by if accepts_any_version else 0))
        self._stale_by = 0
        items = [self._wrap_for_wire(body) for body in self._server.list_at(version, self.settings)]
        self.send("answer", answer={"type": "OK", "version": str(version), "items": items})
        return version

    def _open_watch(self, version: int, bookmarks: bool) -> None:
        self.requests["watch"] += 1
        if version < self._server.compacted:
            self.send("answer", answer={"type": "GONE"})
        else:
            self.undelivered, self._wants_bookmarks = deque(), bookmarks
            self.hear(self._server.writes_after(version))

    # The stages

    def set_paused(self, stage: str, handler: str | None, paused: bool) -> None:
        if handler:
            self._handler_paused[handler] = paused
            return
        self.paused = self.paused | {stage} if paused else self.paused - {stage}
        if stage == "handlers":
            self._handler_paused.clear()

    def is_paused(self, handler: str) -> bool:
        return self._handler_paused.get(handler, "handlers" in self.paused)

    def move(self, stage: str, handlers: list[str]) -> bool:
        """Makes one move, if the stage has work."""
        if stage == "watch" and self.undelivered:
            self.send("answer", answer=self.undelivered.popleft())
        elif stage == "queue" and self.status["queue"]:
            self.send("pop")
        elif stage == "handlers" and (waiting := [name for name in handlers if self.status["pending"][name]]):
            for name in waiting:
                self.calls[name].append(self.send("call", name=name))
        else:
            return False
        return True

    def settle(self) -> None:
        free_handlers = [name for name in self.handlers if not self.is_paused(name)]
        free_stages = ["handlers"] + [stage for stage in ("queue", "watch") if stage not in self.paused]
        while any(self.move(stage, free_handlers) for stage in free_stages):
            pass

    def wait(self, millis: int) -> None:
        while millis:
            stride = min(millis, self.status["nextTick"] or millis)
            self.send("advance", millis=stride)
            self.settle()
            millis -= stride
