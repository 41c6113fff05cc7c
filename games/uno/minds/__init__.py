"""How the beginner and the expert choose, written once for the table and for the kernel.

The table calls these functions as they are, through `views`. The kernel compiles them, so all but `views`
keep to what numba knows: numbers, loops, and lists whose length never changes.

A bot is given a `Sight` and a `Memory` and nothing else, so it cannot use what its seat may not know.
"""
