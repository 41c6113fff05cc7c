"""The few words that the kernel needs beyond Python's own: `native` has them for numba, `plain` without."""

try:
    from games.uno.kernel.native import compiled, entry, give_way, lookup, lowest_one, ones, signed, unsigned
except ImportError:
    from games.uno.kernel.plain import compiled, entry, give_way, lookup, lowest_one, ones, signed, unsigned

__all__ = ["compiled", "entry", "give_way", "lookup", "lowest_one", "ones", "signed", "unsigned"]
