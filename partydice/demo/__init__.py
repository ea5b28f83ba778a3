"""Both games and a Secret Santa in a browser: the real cogs and store, on a simulated Discord."""

from partydice.demo.process import run_demo

__all__ = ["run_demo"]
