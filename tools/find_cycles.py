"""Fails if any modules import each other in a circle, even inside a function or only for their types."""

import sys
from graphlib import CycleError, TopologicalSorter

import grimp

graph = grimp.build_graph("cardforge", cache_dir=None)
try:
    TopologicalSorter(
        {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    ).prepare()
except CycleError as error:
    sys.exit("These modules import each other: " + " <- ".join(error.args[1]))
