"""The scripted API server: writes, history, lists and the events that a write makes."""

from dataclasses import dataclass

from .objects import Json, key_of, merge_patch, passes_filters, version_of

FIRST_VERSION = 100


class Refused(Exception):
    """The server or the client would not take a step."""


@dataclass(frozen=True)
class Write:
    version: int
    before: Json | None
    after: Json | None

    def event_for(self, informer: Json) -> tuple[str, Json] | None:
        before = self.before if self.before and passes_filters(self.before, informer) else None
        if self.after and passes_filters(self.after, informer):
            return "MODIFIED" if before else "ADDED", self.after
        return ("DELETED", stamp(before, self.version)) if before else None


def stamp(body: Json, version: int) -> Json:
    return body | {"metadata": body["metadata"] | {"resourceVersion": str(version)}}


class Server:
    def __init__(self) -> None:
        self.history: list[Write] = []
        self.objects: dict[tuple[str, str], Json] = {}
        self.compacted = 0

    @property
    def version(self) -> int:
        return FIRST_VERSION + len(self.history)

    def writes_after(self, version: int) -> list[Write]:
        return self.history[version - FIRST_VERSION :]

    def list_at(self, version: int, informer: Json) -> list[Json]:
        listed: dict[str, Json] = {}
        for write in self.history[: version - FIRST_VERSION]:
            match write.event_for(informer):
                case "DELETED", body:
                    del listed[key_of(body)]
                case _, body:
                    listed[key_of(body)] = body
        return [listed[key] for key in sorted(listed)]

    def versions(self, kind: str) -> dict[str, int]:
        return {key: version_of(body) for (its_kind, key), body in sorted(self.objects.items()) if its_kind == kind}

    def create(self, kind: str, key: str, fields: Json) -> None:
        if (kind, key) in self.objects:
            raise Refused
        namespace, _, name = key.rpartition("/")
        meta = {"name": name, "namespace": namespace or None, "uid": f"uid-{self.version + 1}", "generation": 1}
        self._write(kind, key, merge_patch(fields, {"kind": kind, "metadata": meta}))

    def update(self, kind: str, key: str, patch: Json) -> None:
        before = self._get(kind, key)
        if int(patch.get("metadata", {}).get("resourceVersion", version_of(before))) != version_of(before):
            raise Refused
        after = stamp(merge_patch(before, patch), version_of(before))
        meta = after["metadata"]
        if after.get("spec") != before.get("spec"):
            meta["generation"] += 1
        if "deletionTimestamp" in meta and not meta.get("finalizers"):
            self._write(kind, key, None)
        elif after != before:
            self._write(kind, key, after)

    def delete(self, kind: str, key: str) -> None:
        if self._get(kind, key)["metadata"].get("finalizers"):
            self.update(kind, key, {"metadata": {"deletionTimestamp": "1970-01-01T00:00:00Z"}})
        else:
            self._write(kind, key, None)

    def _get(self, kind: str, key: str) -> Json:
        if (kind, key) not in self.objects:
            raise Refused
        return self.objects[kind, key]

    def _write(self, kind: str, key: str, body: Json | None) -> None:
        version = self.version + 1
        before = self.objects.pop((kind, key), None)
        if body:
            self.objects[kind, key] = body = stamp(body, version)
        self.history.append(Write(version, before, body))
