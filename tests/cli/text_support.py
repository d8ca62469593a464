"""Scenarios and a terminal for the tests of the text commands."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import termios
import time

MISSED_DELETE = """
    title: A missed delete
    informers:
      pods:
        indexes: {byNode: .spec.nodeName}
    steps:
      - create: shop/a
        with: {spec: {nodeName: n1}}
      - create: shop/b
        with: {spec: {nodeName: n2}}
      - start
      - disconnect
      - delete: shop/a
        label: stale
        say: Nobody hears this.
      - compact
      - pause: queue
      - reconnect:
        label: queued
      - resume: queue
"""

GHOST = """
    steps:
      - start
      - pause: queue
      - create: shop/a
      - disconnect
      - delete: shop/a
      - compact
      - reconnect
      - resume: queue
"""

EDITED = """
    informers:
      pods:
        indexes: {byNode: .spec.nodeName}
    steps:
      - create: shop/a
        with: {spec: {nodeName: n1}}
      - start
      - mutate: shop/a
        with: {spec: {nodeName: n2}}
      - update: shop/a
        with: {spec: {nodeName: n2}}
      - delete: shop/a
"""

CROWD = """
    informers:
      pods:
        indexes: {byNode: .spec.nodeName}
    steps:
      - repeat: 300
        steps:
          - create: shop/web-${i}
            with: {spec: {nodeName: "n${i%30}"}}
      - start
      - pause: watch
      - update: shop/web-99
        with: {spec: {nodeName: elsewhere}}
"""


def in_order(text, *parts):
    """Asserts that the parts appear in this order."""
    at = 0
    for part in parts:
        assert part in text[at:], f"{part!r} is not in:\n{text[at:]}"
        at = text.index(part, at) + len(part)


class Terminal:
    """The program on a pseudo-terminal."""

    PROMPT = re.compile(r"\[step \d+/\d+, change \d+\] $")

    def __init__(self, sim, *args, columns=200, **variables):
        self.screen, side = pty.openpty()
        fcntl.ioctl(side, termios.TIOCSWINSZ, struct.pack("HHHH", 50, columns, 0, 0))
        environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "1", "LC_ALL": "C.UTF-8", **variables}
        self.process = subprocess.Popen(
            [sim.binary, *args], cwd=sim.folder, env=environment, stdin=side, stdout=side, stderr=side
        )
        os.close(side)

    def read(self):
        """What is printed up to the next prompt, or to the end."""
        data = b""
        while not self.PROMPT.search(data.decode(errors="replace")):
            assert select.select([self.screen], [], [], 60)[0], data
            try:
                more = os.read(self.screen, 65536)
            except OSError:
                break
            if not more:
                break
            data += more
        return data.decode().replace("\r\n", "\n")

    def type(self, line):
        os.write(self.screen, line.encode() + b"\n")
        return self.read()

    def press_ctrl_d(self):
        # libedit prints its prompt before it takes over the terminal, and until then the driver would swallow this key.
        while termios.tcgetattr(self.screen)[3] & termios.ICANON:
            assert self.process.poll() is None
            time.sleep(0.01)
        os.write(self.screen, b"\x04")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.screen)
