"""Jupyter's own way of opening and saving, with our extension's parts put in."""

import asyncio
import json

from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager
from nbformat.sign import MemorySignatureStore

from aoc2024_tools.workspace.server import WithStills, before_saving


class Contents:
    def __init__(self, root):
        self._manager = AsyncLargeFileManager(root_dir=str(root))
        self._manager.notary.store = MemorySignatureStore()
        self._manager.notary.secret = b"test"
        self._manager.register_pre_save_hook(before_saving)

    def open(self, path):
        return asyncio.run(WithStills(self._manager).get(path))["content"]

    def save(self, path, notebook):
        model = {"type": "notebook", "content": json.loads(json.dumps(notebook))}
        asyncio.run(self._manager.save(model, path))
