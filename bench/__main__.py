"""Run `measurements()` of each module here, and exit 1 if a target is missed."""

import importlib
import pkgutil
import sys

import bench
from anaphora.support.tables import render

names = sys.argv[1:] or [module.name for module in pkgutil.iter_modules(bench.__path__)]
missed = 0
for name in names:
    module = importlib.import_module(f"bench.{name}") if name != "__main__" else None
    if hasattr(module, "measurements"):
        found = list(module.measurements())
        missed += sum(not measurement.is_met for measurement in found)
        print(name, render([each.row() for each in found], "table"), sep="\n\n", flush=True)
sys.exit(bool(missed))
