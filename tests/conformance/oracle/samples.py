"""The random world that scripts play in. It is small, so that keys and index values collide often."""

from functools import reduce
from random import Random

from .objects import Json, merge_patch

KEYS = {
    # `shop-eu/` sorts before `shop/`, and `web-10` before `web-2`.
    "Pod": ["shop/web-2", "shop/web-10", "shop/db", "shop-eu/db", "ops/agent"],
    "Node": ["worker-2", "worker-10", "worker-a"],
}
NAMESPACES = ["shop", "shop-eu", "ops"]
INDEXES = {
    "byNode": ".spec.nodeName",
    "byTier": "{.metadata.labels.tier}",
    "byApp": r".metadata.labels.app\.kubernetes\.io/name",
    "byImage": ".spec.containers[*].image",
    "bySidecar": ".spec.containers[1].image",
    "byPriority": ".spec.priority",
    "byReady": '.status.conditions[?(@.type=="Ready")].status',
    "byOwner": "{range .metadata.ownerReferences[*]}{.kind}/{.name}{end}",
}
LABEL_SELECTORS = ["tier", "!tier", "tier=web", "tier!=db", "tier in (web,api)", "tier notin (api),env!=dev"]
FIELD_SELECTORS = ["spec.nodeName=", "spec.nodeName!=worker-a", "spec.nodeName=worker-b,metadata.name!=db"]
DROPPED = [".status", ".spec.containers", ".spec.nodeName", ".metadata.labels.tier", ".metadata.ownerReferences"]
# Periods that divide each other and periods that do not; 500ms is below the clients' minimum.
INFORMER_PERIODS = ["2s", "3s", "4s", "6s"]
HANDLER_PERIODS = ["0s", "500ms", "2s", "3s", "5s", "8s"]
WAITS = ["500ms", "1s", "2s", "3s", "4s", "7s"]
OBJECT_FIELDS = {
    "metadata": {"generation": None, "labels": {"tier": None}},
    "spec": {"nodeName": None, "containers": None},
    "status": {"conditions": None},
}


def random_patch(rng: Random, changes: int) -> Json:
    owners = [{"kind": "ReplicaSet", "name": "a"}, {"kind": "ReplicaSet", "name": "b"}, {"kind": "Job", "name": "a"}]
    conditions = [{"type": name, "status": rng.choice(["True", "False"])} for name in ("Scheduled", "Ready")]
    choices: list[Json] = [
        {"metadata": {"labels": {"tier": rng.choice(["web", "db", "api", None])}}},
        {"metadata": {"labels": {"tier": rng.choice(["web", "db"]), "env": rng.choice(["dev", "prod"])}}},
        {"metadata": {"labels": {"app.kubernetes.io/name": rng.choice(["cart", "search", None])}}},
        {"metadata": {"ownerReferences": rng.sample(owners, rng.randint(0, 2))}},
        {"spec": {"nodeName": rng.choice(["worker-a", "worker-b", "", None])}},
        {"spec": {"containers": [{"image": rng.choice(["nginx", "envoy"])} for _ in range(rng.randint(0, 3))]}},
        {"spec": {"priority": rng.choice([0, 10, None])}},
        {"status": {"conditions": rng.sample(conditions, rng.randint(0, 2))}},
    ]
    return dict(reduce(merge_patch, rng.sample(choices, changes)))


def random_object(rng: Random) -> Json:
    held = {"metadata": {"finalizers": ["example.com/hold"]}} if rng.random() < 0.15 else {}
    return dict(merge_patch(held, random_patch(rng, rng.randint(1, 6))))


def random_handler(rng: Random) -> Json:
    return {"resync": rng.choice(HANDLER_PERIODS)} if rng.random() < 0.5 else {}


def random_informer(rng: Random) -> Json:
    kind = "Node" if rng.random() < 0.15 else "Pod"
    optional: list[tuple[str, float, object]] = [
        ("namespace", 0.12 if kind == "Pod" else 0, "shop"),
        ("selector", 0.2, rng.choice(LABEL_SELECTORS)),
        ("fieldSelector", 0.12, rng.choice(FIELD_SELECTORS)),
        ("transform", 0.2, {"drop": rng.sample(DROPPED, rng.randint(1, 2))}),
        ("resync", 0.55, rng.choice(INFORMER_PERIODS)),
    ]
    return {
        "kind": kind,
        **{name: value for name, chance, value in optional if rng.random() < chance},
        "indexes": dict(rng.sample(list(INDEXES.items()), rng.randint(1, 3))),
        "handlers": {name: random_handler(rng) for name in ["log", "audit", "metrics"][: rng.randint(1, 3)]},
    }
