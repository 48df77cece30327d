"""Registers a processor when its host is imported, be that before or after this package."""

import importlib
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any


def import_with(host: str, module: str) -> None:
    if host in sys.modules:
        importlib.import_module(module)
    else:
        sys.meta_path.insert(0, _AfterImport(host, module))


class _AfterImport:
    """Lets the other finders find the host, and adds one step to its loading."""

    def __init__(self, host: str, module: str) -> None:
        self.host, self.module = host, module

    def find_spec(self, name: str, path: Any = None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name != self.host:
            return None
        finders = [finder for finder in sys.meta_path if not isinstance(finder, _AfterImport)]
        spec = next(filter(None, (finder.find_spec(name, path, target) for finder in finders)), None)
        if spec and spec.loader:
            load = spec.loader.exec_module

            def load_both(module: ModuleType) -> None:
                load(module)
                importlib.import_module(self.module)

            spec.loader.exec_module = load_both  # type: ignore[method-assign]
        return spec
