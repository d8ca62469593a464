"""What a scenario can say about an object: merge patches, JSONPath and selectors."""

import copy
import json
import re
from typing import Any

Json = dict[str, Any]

PATH_STEP = re.compile(
    r"""\.(?P<field>(?:\\.|[^.\[\\])+)
      | \[(?P<position>\d+|\*)\]
      | \[\?\(@(?P<tested>[^=]+)=="(?P<wanted>[^"]*)"\)\]""",
    re.VERBOSE,
)
RANGE = re.compile(r"\{range (.+?)\}(.*)\{end\}")
REQUIREMENT = re.compile(r"(!?)([^\s!=]+)\s*(?:(==?|!=|in|notin)\s*\(?(.*?)\)?)?")


def key_of(body: Json) -> str:
    meta = body["metadata"]
    return "/".join(filter(None, [meta.get("namespace"), meta["name"]]))


def version_of(body: Json) -> int:
    return int(body["metadata"]["resourceVersion"])


def merge_patch(target: Any, patch: Any) -> Any:
    """RFC 7386. Leaves both arguments as they are."""
    if not isinstance(patch, dict):
        return patch
    merged = dict(target) if isinstance(target, dict) else {}
    for name, value in patch.items():
        if value is None:
            merged.pop(name, None)
        else:
            merged[name] = merge_patch(merged.get(name), value)
    return merged


def find(root: Any, path: str) -> list[Any]:
    nodes = [root]
    for step in PATH_STEP.finditer(path):
        elements = [node for node in nodes if isinstance(node, list)]
        if step["field"]:
            name = step["field"].replace("\\", "")
            nodes = [node[name] for node in nodes if isinstance(node, dict) and name in node]
        elif step["tested"]:
            nodes = [each for node in elements for each in node if step["wanted"] in find(each, step["tested"])]
        elif step["position"] == "*":
            nodes = [each for node in elements for each in node]
        else:
            nodes = [each for node in elements for each in node[int(step["position"]) :][:1]]
    return nodes


def texts_at(root: Any, path: str) -> list[str]:
    return [node if isinstance(node, str) else json.dumps(node) for node in find(root, path) if node is not None]


def index_values(body: Json, path: str) -> list[str]:
    def expand(template: str, element: Any) -> str:
        return re.sub(r"\{(.*?)\}", lambda field: " ".join(texts_at(element, field[1])), template)

    if ranged := RANGE.fullmatch(path):
        values = [expand(ranged[2], element) for element in find(body, ranged[1])]
    else:
        values = texts_at(body, path.strip("{}"))
    return [value for value in values if value]


def drop_fields(body: Json, paths: list[str]) -> Json:
    body = copy.deepcopy(body)
    for path in paths:
        last = list(PATH_STEP.finditer(path.strip("{}")))[-1]
        for parent in find(body, last.string[: last.start()]):
            parent.pop(last["field"].replace("\\", ""), None)
    return body


def _satisfies(value: str | None, absent: str, operator: str | None, operands: str | None) -> bool:
    if operands is None:
        return (value is None) == bool(absent)
    listed = value in [operand.strip() for operand in operands.split(",")]
    return listed != (operator in ("!=", "notin"))


def _requirements(selector: str) -> list[re.Match[str]]:
    terms = re.findall(r"(?:\(.*?\)|[^,])+", selector)
    return [match for term in terms if (match := REQUIREMENT.fullmatch(term.strip()))]


def passes_filters(body: Json, informer: Json) -> bool:
    """Whether the server sends this object to an informer with these settings."""
    meta = body["metadata"]
    labels = meta.get("labels", {})
    return (
        body["kind"] == informer.get("kind", "Pod")
        and informer.get("namespace") in (None, meta.get("namespace"))
        and all(_satisfies(labels.get(r[2]), r[1], r[3], r[4]) for r in _requirements(informer.get("selector", "")))
        and all(
            _satisfies("".join(texts_at(body, "." + r[2])), r[1], r[3], r[4])
            for r in _requirements(informer.get("fieldSelector", ""))
        )
    )
