"""Runs the manual, and checks its links.

Each page runs from top to bottom in a scratch folder that has a copy of scenarios/ and tests/data/.
In an `sh` block, each line that starts with `informer-sim` is run; a trailing `# exits N` gives its status.
A `yaml` block whose first line is `# NAME.yaml` is saved under that name. Other blocks are only read.
"""

import os
import re
import shutil
import subprocess
import textwrap
from pathlib import Path
from urllib.parse import unquote

import pytest
from conftest import BINARY, ROOT

PAGES = sorted([*ROOT.glob("README.md"), *ROOT.glob("CONTRIBUTING.md"), *ROOT.glob("docs/*.md")])
BLOCK = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def run_command(line, folder):
    stated = re.search(r"# exits (\d+)", line)
    result = subprocess.run(
        ["bash", "-o", "pipefail", "-c", line],
        cwd=folder,
        env={**os.environ, "PATH": f"{BINARY.parent}{os.pathsep}{os.environ['PATH']}"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=120,
        check=False,
    )
    assert result.returncode == (int(stated[1]) if stated else 0), f"{line}\n{result.stdout}{result.stderr}"


def run_page(text, folder):
    for language, indented in BLOCK.findall(text):
        body = textwrap.dedent(indented)
        if language == "yaml" and (name := re.match(r"# (\S+\.yaml)\n", body)):
            (folder / name[1]).parent.mkdir(parents=True, exist_ok=True)
            (folder / name[1]).write_text(body, encoding="utf-8")
        elif language == "sh":
            for line in body.replace("\\\n", " ").splitlines():
                if line.startswith("informer-sim"):
                    run_command(line, folder)


def prose(page):
    return BLOCK.sub("", page.read_text(encoding="utf-8"))


def anchors(page):
    headings = re.findall(r"^#+ (.*)$", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    broken = []
    for link in re.findall(r'(?:\]\(|src="|href=")([^)"\s]+)', text):
        if re.match(r"\w+:", link):
            continue
        path, _, anchor = unquote(link).partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and target.suffix == ".md" and anchor not in anchors(target)):
            broken.append(link)
    return broken


@each_page
def test_commands_do_what_the_page_says(page, tmp_path):
    for folder in ("scenarios", "tests/data"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    run_page(page.read_text(encoding="utf-8"), tmp_path)


@each_page
def test_relative_links_lead_somewhere(page):
    assert broken_links(page) == []


def test_a_wrong_page_fails(tmp_path):
    page = "```yaml\n# a.yaml\nsteps: [start, {expect: {synced: false}}]\n```\n```sh\ninformer-sim test a.yaml%s\n```\n"
    run_page(page % "  # exits 1", tmp_path)
    with pytest.raises(AssertionError, match="informer-sim test a.yaml"):
        run_page(page % "", tmp_path)


def test_a_broken_link_is_found(sim):
    page = sim.write("a.md", "# One `word`\n[a](a.md#one-word) [b](b.md) [c](#two) [d](https://example.com/d.md)\n")
    assert broken_links(page) == ["b.md", "#two"]


@pytest.mark.parametrize(
    ("group", "page"),
    [("lessons", "class-plan"), ("clients", "clients"), ("bugs", "clients"), ("invariants", "invariants")],
)
def test_all_that_is_built_in_is_in_the_manual(sim, group, page):
    names = [re.sub(r"^\d+-", "", line.split()[0]) for line in sim("list", group).stdout.splitlines()]
    text = Path(ROOT, "docs", f"{page}.md").read_text(encoding="utf-8")
    assert names
    assert [name for name in names if f"`{name}`" not in text] == []
