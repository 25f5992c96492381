"""Makes mypyc's intermediate code faster, by what can be proved of a whole group.

mypyc looks at one function at a time, so it must assume that any call can raise, and can free
what the caller is holding. Most calls in a simulator do neither.
"""

from mypyc.common import TOP_LEVEL_NAME
from mypyc.ir.module_ir import ModuleIRs

from building.passes import counting, raising
from building.passes.calls import Calls


def improve(modules: ModuleIRs) -> None:
    everything = [it for module in modules.values() for it in module.functions]
    functions = [it for it in everything if it.name != TOP_LEVEL_NAME and it.blocks]
    calls = Calls(functions)
    raising.drop_needless_tests(functions, calls)
    counting.drop_needless_counts(functions, calls)
