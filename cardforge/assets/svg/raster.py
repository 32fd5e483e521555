"""An SVG as pixels. resvg draws it in a process of its own, so that a runaway filter can be stopped."""

import subprocess
import sys
from copy import copy
from xml.etree import ElementTree

from cardforge import limits
from cardforge.assets.svg.source import SVG, SvgSource, damaged
from cardforge.caching import cached_on
from cardforge.problems import refusal

_DRAW = """
import sys, resvg_py
svg, background = sys.stdin.buffer.read().decode(), sys.argv[1] or None
sys.stdout.buffer.write(bytes(resvg_py.svg_to_bytes(svg, background=background, skip_system_fonts=True,
dpi=96)))
"""


@cached_on("source")
def drawn(source: SvgSource, longest: int) -> bytes:
    """A PNG of its viewBox, with so many pixels along the longer side."""
    root, scale = copy(source.root), longest / max(source.view[2:])
    width, height = (max(1, round(side * scale)) for side in source.view[2:])
    root.attrib = root.attrib | {"width": str(width), "height": str(height), "preserveAspectRatio": "none"}
    root.attrib |= {"viewBox": " ".join(map(str, source.view))} | ({} if "}" in root.tag else {"xmlns": SVG})
    command = [sys.executable, "-P", "-c", _DRAW, source.background]
    try:
        done = subprocess.run(
            command, input=ElementTree.tostring(root), capture_output=True, timeout=limits.SVG_SECONDS
        )
    except subprocess.TimeoutExpired as error:
        message = f"{source.name} takes more than {limits.SVG_SECONDS} seconds to draw."
        raise refusal("limit", message, "Simplify it, or export it as a PNG.") from error
    if done.returncode:
        raise damaged(source.name, "it could not be drawn")
    return done.stdout
