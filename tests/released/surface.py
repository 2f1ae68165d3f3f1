"""Lists the Python names that programs may rely on, with the parameters of each function and class.

For a release, run it in that checkout: python -m tests.released.surface > tests/released/COMMIT/names.json
"""

import ast
import inspect
import json
import os
import pkgutil
from importlib import import_module
from importlib.util import find_spec

import django

# Beside all of `solver.engine`, the modules that the manual names.
MODULES = [
    *("game.languages", "game.schedule", "solver.benchmarks.classic"),
    *("solver.library", "wordbank.editing", "wordbank.signals", "wordbank.watcher"),
]


def parameters(value):
    """`*` marks a keyword-only one and `=` an optional one. None for what is not our function or class."""
    if callable(value) and getattr(value, "__module__", "").startswith(("game", "solver", "wordbank")):
        if inspect.isclass(value) and issubclass(value, Exception):
            return None
        listed = inspect.signature(value).parameters.values()
        return [
            "*" * (each.kind == each.KEYWORD_ONLY) + each.name + "=" * (each.default is not each.empty)
            for each in listed
        ]
    return None


def own_names(module):
    tree = ast.parse(inspect.getsource(module))
    imported = {
        alias.asname or alias.name.partition(".")[0]
        for node in ast.walk(tree)
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
    }
    own = [name for name in vars(module) if name not in imported and not inspect.ismodule(vars(module)[name])]
    return [name for name in getattr(module, "__all__", own) if not name.startswith("_")]


def surface():
    engine = pkgutil.walk_packages(import_module("solver.engine").__path__, "solver.engine.")
    names = {}
    for module in map(import_module, [*[each.name for each in engine], *filter(find_spec, MODULES)]):
        for name in own_names(module):
            value = getattr(module, name)
            names[f"{module.__name__}:{name}"] = parameters(value)
            if inspect.isclass(value) and parameters(value) is not None:
                members = [member for member in vars(value) if not member.startswith("_")]
                names |= {f"{module.__name__}:{name}.{m}": parameters(getattr(value, m)) for m in members}
    return names


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup()
    print("{\n" + ",\n".join(f"{json.dumps(k)}: {json.dumps(v)}" for k, v in surface().items()) + "\n}")
