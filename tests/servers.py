"""A real Jupyter server, opened and saved through as a browser would."""

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple
from urllib.request import ProxyHandler, Request, build_opener

import nbformat


@contextmanager
def started(command, folder, cwd):
    """It keeps its settings and log in `folder`. Yields its address and token."""
    names = "JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR", "AOCD_DIR"
    env = os.environ | {name: str(folder / name.lower()) for name in names}
    with (folder / "server.log").open("w") as log:
        process = subprocess.Popen(command, env=env, cwd=cwd, stdout=log, stderr=log)
    try:
        deadline = time.monotonic() + 120
        while not (info := _once_listening(folder)):
            is_starting = process.poll() is None and time.monotonic() < deadline
            assert is_starting, (folder / "server.log").read_text()
            time.sleep(0.2)
        yield info
    finally:
        process.terminate()
        process.wait(60)


def _once_listening(folder):
    """A server says that it is running a moment before it takes connections."""
    if "is running at" not in (folder / "server.log").read_text():
        return None
    [file] = (folder / "jupyter_runtime_dir").glob("jpserver-*.json")
    info = json.loads(file.read_text())
    with suppress(ConnectionRefusedError), socket.create_connection(("localhost", info["port"])):
        return info
    return None


class Contents(NamedTuple):
    root: Path
    info: dict

    def request(self, method, path, body=None):
        address = f"{self.info['url']}api/contents/{path}?token={self.info['token']}"
        request = Request(address, body and json.dumps(body).encode(), method=method)
        with build_opener(ProxyHandler({})).open(request) as response:
            return json.load(response)

    def open(self, path):
        return nbformat.from_dict(self.request("GET", path)["content"])

    def save(self, path, notebook):
        """Gives what is then in the file."""
        self.request("PUT", path, {"type": "notebook", "content": notebook})
        return nbformat.read(self.root / path, as_version=4)


@contextmanager
def contents_of(root, has_jupytext=False):
    root.mkdir(exist_ok=True)
    others = dict.fromkeys(["jupytext", "jupyterlab_jupytext"], has_jupytext)
    (settings := root.parent / "jupyter_config_dir").mkdir(exist_ok=True)
    config = {"ServerApp": {"jpserver_extensions": others, "allow_root": True}}
    (settings / "jupyter_server_config.json").write_text(json.dumps(config))
    with started([sys.executable, "-m", "jupyter_server"], root.parent, root) as info:
        yield Contents(root, info)
