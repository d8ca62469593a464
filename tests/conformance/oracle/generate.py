"""Writes a random script while a real client plays it, so that each step can suit the state that it meets."""

from collections.abc import Callable, Iterator
from random import Random

from . import samples
from .driver import Driver
from .informer import Informer
from .objects import Json
from .recorder import Recorder, Step

STAGES = ["watch", "queue", "queue", "handlers"]
# The Java client's own bugs break the other invariants.
KEPT_BY_JAVA = ["index-complete", "index-sound", "no-empty-bucket", "key-matches", "queue-well-formed", "read-only"]


class Script:
    """Each method that takes an informer is a move: it yields a few steps, and each is played before the next."""

    def __init__(self, rng: Random, client: str, recorder: Recorder) -> None:
        self.rng, self.client, self.recorder = rng, client, recorder
        usual: dict[Callable[[Informer], Iterator[Step]], float] = {
            self.write: 12,
            self.toggle_stage: 3,
            self.step_stage: 4,
            self.outage: 2,
            self.connection_verb: 3,
            self.wait: 3,
            self.add_handler: 0.6,
            self.add_index: 0.5,
            self.restart: 0.5,
            self.query: 3,
        }
        # Each script has its own mix, which reaches corners that one fixed mix would not.
        self.moves = {move: weight * rng.choice([0.3, 1, 2]) for move, weight in usual.items()}
        self.faulty = rng.random() < 0.4
        if self.faulty:
            self.moves |= {self.mutate: 2, self.drop: 1}

    def steps(self, length: int) -> Iterator[Step]:
        informers = list(self.recorder.informers.values())
        start = self.rng.randint(0, 5)
        for turn in range(length):
            if turn == start:
                yield "start"
            informer = self.rng.choice(informers)
            (move,) = self.rng.choices(list(self.moves), list(self.moves.values()))
            yield from (self._aimed(step, informer) for step in move(informer))
            if self.rng.random() < 0.45:
                yield self._aimed(self._expect(informer, share=0.5), informer)
        # Let everything that is held up arrive.
        yield "reconnect"
        yield from ({"resume": stage} for stage in ("watch", "queue", "handlers"))
        yield from (self._aimed(self._expect(informer, share=1), informer) for informer in informers)

    def _aimed(self, step: Step, informer: Informer) -> Step:
        fields: Json = {step: None} if isinstance(step, str) else step
        if len(self.recorder.informers) == 1 or fields.keys() & {"wait", "compact"}:
            return step
        return fields | {"informer": informer.name}

    def _expect(self, informer: Informer, share: float) -> Step:
        handlers = dict.fromkeys(informer.handlers)
        asked: Json = {
            **dict.fromkeys(["synced", "items", "queue", "requests"]),
            "indices": ["namespace", *informer.indexes],
            "calls": handlers,
            "pending": handlers,
        }
        if self.client != "java":
            asked["handlersSynced"] = handlers
        if (cached := list(informer.cached())) and self.rng.random() < 0.3:
            asked |= {"objects": {self.rng.choice(cached): samples.OBJECT_FIELDS}, "server": None}
        return {"expect": {name: part for name, part in asked.items() if name == "queue" or self.rng.random() < share}}

    def write(self, informer: Informer) -> Iterator[Step]:
        kind = informer.settings["kind"]
        key = self.rng.choice(samples.KEYS[kind])
        stored = self.recorder.server.objects.get((kind, key))
        refused = self.rng.random() < 0.03
        if (stored is None) != refused:
            yield {"create": key, "with": samples.random_object(self.rng)}
        elif stored and "deletionTimestamp" in stored["metadata"] and self.rng.random() < 0.6:
            yield {"update": key, "with": {"metadata": {"finalizers": []}}}
        elif self.rng.random() < 0.4:
            yield {"delete": key}
        else:
            yield {"update": key, "with": samples.random_patch(self.rng, self.rng.randint(1, 2))}

    def toggle_stage(self, informer: Informer) -> Iterator[Step]:
        stage = self.rng.choice(STAGES)
        if stage == "handlers" and self.rng.random() < 0.5:
            handler = self.rng.choice(list(informer.handlers))
            yield {"resume" if informer.is_paused(handler) else "pause": stage, "handler": handler}
        else:
            yield {"resume" if stage in informer.paused else "pause": stage}

    def step_stage(self, informer: Informer) -> Iterator[Step]:
        held: list[Json] = [{"step": stage} for stage in sorted(informer.paused)]
        held += [{"step": "handlers", "handler": name} for name in informer.handlers if informer.is_paused(name)]
        if held:
            yield self.rng.choice(held) | ({"times": self.rng.randint(2, 3)} if self.rng.random() < 0.3 else {})

    def outage(self, informer: Informer) -> Iterator[Step]:
        if not informer.outage:
            yield "disconnect"
        for _ in range(self.rng.randint(0, 3)):
            yield from self.write(informer)
        if self.rng.random() < 0.6:
            yield "compact"
        if self.rng.random() < 0.8:
            yield "reconnect"

    def connection_verb(self, informer: Informer) -> Iterator[Step]:
        yield "reconnect" if informer.outage else self.rng.choice(["bookmark", "bookmark", "relist", "compact"])

    def wait(self, _: Informer) -> Iterator[Step]:
        yield {"wait": self.rng.choice(samples.WAITS)}

    def add_handler(self, informer: Informer) -> Iterator[Step]:
        yield {"addHandler": f"late{len(informer.handlers)}", **samples.random_handler(self.rng)}

    def add_index(self, _: Informer) -> Iterator[Step]:
        name, path = self.rng.choice(list(samples.INDEXES.items()))
        yield {"addIndex": name, "path": path}

    def restart(self, informer: Informer) -> Iterator[Step]:
        writes = len(self.recorder.server.history)
        if informer.started and self.faulty and writes and not informer.outage:
            yield {"restart": None, "staleBy": self.rng.randint(1, min(writes, 4))}
        elif informer.started:
            yield "restart"

    def mutate(self, informer: Informer) -> Iterator[Step]:
        key = self.rng.choice(list(informer.cached()) or samples.KEYS[informer.settings["kind"]])
        yield {"mutate": key, "with": samples.random_patch(self.rng, self.rng.choice([1, 3, 8]))}
        if self.rng.random() < 0.4:
            yield {"delete": key}
        # An edit may strand the key in a bucket, even past its deletion. Look where it is filed.
        indices = informer.send("observe")["indices"]
        filed = [[name, value] for name in informer.indexes for value, keys in indices[name].items() if key in keys]
        if filed:
            yield {"query": "byIndex", "args": self.rng.choice(sorted(filed))}

    def drop(self, informer: Informer) -> Iterator[Step]:
        if "watch" not in informer.paused:
            yield {"pause": "watch"}
        yield from self.write(informer)
        yield {"drop": "watch"}

    def query(self, informer: Informer) -> Iterator[Step]:
        rng, seen = self.rng, informer.send("observe")
        index = rng.choice(["namespace", *informer.indexes]) if rng.random() < 0.9 else "byNothing"
        value = rng.choice([*sorted(seen["indices"].get(index, [])), "worker-a"])
        key = rng.choice(samples.KEYS[informer.settings["kind"]])
        namespace = rng.choice(["", *samples.NAMESPACES])
        queries: list[Json] = [
            {"query": rng.choice(["list", "listKeys", "getIndexers"])},
            {"query": "getByKey", "args": [key]},
            {"query": "byIndex", "args": [index, value]},
            {"query": "indexKeys", "args": [index, value]},
            {"query": "listIndexFuncValues", "args": [index]},
            {"query": "lister.get", "args": list(key.rpartition("/")[::2])},
            {"query": "lister.list", "args": [namespace, rng.choice(samples.LABEL_SELECTORS)][: rng.randint(1, 2)]},
        ]
        if seen["items"]:
            queries.append({"query": "index", "args": [index, rng.choice(sorted(seen["items"]))]})
        if self.client == "java" and value != "<null>":
            queries.append({"query": "lister.list", "via": index, "args": [value]})
        yield rng.choice(queries)


def record_random_scenario(client: str, seed: int, driver: Driver) -> Json:
    rng = Random(seed)
    names = ["first", "second"] if rng.random() < 0.15 else ["only"]
    informers = {name: samples.random_informer(rng) for name in names}
    recorder = Recorder(driver, informers, set(samples.INDEXES.values()))
    script = Script(rng, client, recorder)
    scenario: Json = {"title": f"Recorded from the real client, seed {seed}", "client": client, "informers": informers}
    if script.faulty or client == "java":
        scenario["check"] = [] if script.faulty else KEPT_BY_JAVA
    return scenario | {"steps": [recorder.play(step) for step in script.steps(rng.randint(20, 60))]}
