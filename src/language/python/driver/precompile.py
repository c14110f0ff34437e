"""Compiles the driver, and notes which module holds each name that LeetCode's star imports supply.

With that table, a worker imports only the modules that its solution uses.
"""

import builtins
import importlib
import os
import py_compile

# A later module wins a name. `typing` is first because its `Counter` and `OrderedDict` are mere aliases.
STARRED = (
    "typing string re datetime collections heapq bisect copy math random statistics itertools functools operator "
    "io sys json"
)


def homes() -> dict[str, str]:
    """The module of each name. A module's own name has the empty string."""
    table: dict[str, str] = {}
    for module in STARRED.split():
        members = vars(importlib.import_module(module))
        public = members.get("__all__") or [name for name in members if not name.startswith("_")]
        table.update(dict.fromkeys(public, module))
    table.update(dict.fromkeys(STARRED.split(), ""))
    # The built-in `pow`, with its third argument, wins over those of `math` and `operator`.
    return {name: module for name, module in table.items() if not hasattr(builtins, name)}


with open("kata_driver/homes.py", "w", encoding="utf-8") as table:
    table.write(f"HOMES = {homes()!r}\n")
for source in sorted(os.listdir("kata_driver")):
    py_compile.compile(
        f"kata_driver/{source}", doraise=True, invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH
    )
