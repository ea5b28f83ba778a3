"""The secret draw: who gives to whom, under the host's exclusions. See docs/draw.md."""

from engine.draw._draw import draw_names
from engine.draw._explain import ImpossibleDraw
from engine.draw._repair import repair_draw

__all__ = ["ImpossibleDraw", "draw_names", "repair_draw"]
