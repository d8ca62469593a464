"""The recorded rollout, and small captures in the forms that a server and kubectl write."""

import gzip
import json
from pathlib import Path

from support import key_of, read_rows

ROLLOUT = Path(__file__).resolve().parents[1] / "data" / "rollout"
INITIAL, FINAL = ROLLOUT / "initial.json", ROLLOUT / "final.json"
WATCH = gzip.decompress((ROLLOUT / "watch.jsonl.gz").read_bytes()).decode()
GONE = {"type": "ERROR", "object": {"kind": "Status", "code": 410, "reason": "Expired", "message": "too old"}}


def pod(name, version, kind="Pod", api="v1", **fields):
    metadata = {"name": name, "namespace": "shop", "uid": f"uid-{name}", "resourceVersion": str(version)}
    return {"apiVersion": api, "kind": kind, "metadata": metadata | fields.pop("metadata", {}), **fields}


def raw_list(version, *items, kind="Pod", **metadata):
    bare = [{k: v for k, v in item.items() if k not in ("kind", "apiVersion")} for item in items]
    metadata["resourceVersion"] = str(version)
    return {"kind": f"{kind}List", "apiVersion": "v1", "metadata": metadata, "items": bare}


def kubectl_list(*items):
    return {"apiVersion": "v1", "items": list(items), "kind": "List", "metadata": {"resourceVersion": ""}}


def event(verb, body):
    return {"type": verb, "object": body}


def end_of_list(version):
    metadata = {"resourceVersion": str(version), "annotations": {"k8s.io/initial-events-end": "true"}}
    return event("BOOKMARK", {"kind": "Pod", "apiVersion": "v1", "metadata": metadata})


def lines(*documents):
    return "".join(json.dumps(each, separators=(",", ":"), ensure_ascii=False) + "\n" for each in documents)


def yaml(value, indent=""):
    """Block YAML with sorted keys, laid out as kubectl does."""
    if isinstance(value, list):
        return "".join(indent + "- " + yaml(item, indent + "  ").lstrip() for item in value)
    if not (isinstance(value, dict) and value):
        return indent + json.dumps(value, ensure_ascii=False) + "\n"
    text = ""
    for key, field in sorted(value.items()):
        text += indent + (key if key.isalpha() else json.dumps(key)) + ":"
        if field and isinstance(field, dict | list):
            text += "\n" + yaml(field, indent + "  " * isinstance(field, dict))
        else:
            text += " " + json.dumps(field, ensure_ascii=False) + "\n"
    return text


def listed(path):
    """Key to resourceVersion, for the items of a list."""
    return {key_of(item): item["metadata"]["resourceVersion"] for item in json.loads(path.read_bytes())["items"]}


def objects(journal, informer="pods"):
    """Key to object, folded from the journal's public view."""
    cache = {}
    query = "SELECT op, key, object FROM item_changes WHERE informer = ? ORDER BY seq"
    for op, key, text in read_rows(journal, query, [informer]):
        if op == "delete":
            del cache[key]
        else:
            cache[key] = json.loads(text)
    return cache


def versions(journal, informer="pods"):
    return {key: body["metadata"].get("resourceVersion") for key, body in objects(journal, informer).items()}


def save(sim, *captures):
    """Writes each text or bytes as 1.txt, 2.txt and so on, so that no name hints at a form."""
    names = [f"{number}.txt" for number, _ in enumerate(captures, 1)]
    for name, capture in zip(names, captures, strict=True):
        (sim.folder / name).write_bytes(capture.encode() if isinstance(capture, str) else capture)
    return names


def cache_of(sim, *captures, options=()):
    """Imports the captures into out.db, and gives the cached pods' keys and versions."""
    sim("import", *save(sim, *captures), "--journal", "out.db", "--force", *options)
    return versions(sim.folder / "out.db")
