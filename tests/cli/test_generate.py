"""The man page and the completions that the program writes from its table of commands."""

import re
import shutil
import subprocess

import pytest


def commands_and_options(sim):
    commands = re.findall(r"^  (\w+) ", sim("--help").stdout, re.MULTILINE)
    assert "test" in commands
    return {name: re.findall(r"^  (--[\w-]+)", sim(name, "--help").stdout, re.MULTILINE) for name in commands}


def offered_by_bash(sim, *words):
    script = 'source completion; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _informer_sim "$1" "${@: -1}" "${@: -2:1}"'
    command = ["bash", "-c", script + '; printf "%s\\n" "${COMPREPLY[@]}"', "bash", "informer-sim", *words]
    return subprocess.check_output(command, cwd=sim.folder, text=True).split()


def test_bash_completes_commands_options_and_values(sim):
    sim.write("completion", sim("generate", "bash").stdout)
    sim.write("01-mine.yaml", "")
    for name, options in commands_and_options(sim).items():
        assert name in offered_by_bash(sim, name[:2])
        assert offered_by_bash(sim, name, "--") == ["--help", *options]
    assert offered_by_bash(sim, "test", "--client", "go") == ["go-deltafifo", "go-realfifo"]
    assert offered_by_bash(sim, "run", "01") == ["01-three-maps", "01-mine.yaml"]


@pytest.mark.skipif(not shutil.which("zsh"), reason="needs zsh")
def test_zsh_is_given_every_option(sim):
    sim.write("completion", sim("generate", "zsh").stdout)
    script = '_arguments() { print -l -- "$@" }; words=(informer-sim $1 --); CURRENT=3; source ./completion'
    for name, options in commands_and_options(sim).items():
        specs = subprocess.check_output(["zsh", "-fc", script, "zsh", name], cwd=sim.folder, text=True)
        assert re.findall(r"^\*?(--[\w-]+)\[", specs, re.MULTILINE) == ["--help", *options]


@pytest.mark.skipif(not shutil.which("groff"), reason="needs groff")
def test_the_man_page_formats_cleanly_and_has_every_option(sim):
    command = ["groff", "-man", "-ww", "-Tascii", "-P-cbou"]
    page = subprocess.run(command, input=sim("generate", "man").stdout, capture_output=True, text=True, check=True)
    assert page.stderr == ""
    for name, options in commands_and_options(sim).items():
        section = re.search(rf"^   {name}\b.*?(?=^ {{0,3}}\w)", page.stdout, re.MULTILINE | re.DOTALL)[0]
        assert all(option in section for option in options)
