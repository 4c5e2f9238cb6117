"""A jointed SVG with its scripts: still pictures of it, and what the page needs of it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from typing import Any
from xml.etree.ElementTree import Element

from bamsematch.drawings.script import UNMOVED, Placing, Script, named_parts, placings


class Figure:
    def __init__(self, name: str, svg: Element, scripts: Sequence[Script]) -> None:
        """The last script is the figure's own, and holds its outfits and stills."""
        self._name, self._svg, self._scripts, self._own = name, svg, scripts, scripts[-1]

    def stills(self) -> dict[str, Element]:
        return {
            name.replace("*", self._name): self.still(still)
            for name, still in self._own.stills.items()
        }

    def jointed(self) -> Element:
        """The whole figure, less the layers that only its stills show."""
        used = {
            layer
            for script in self._scripts
            for group in script.played.values()
            for each in group.values()
            for layer in each["layers"]
        }
        svg = deepcopy(self._svg)
        for group in list(svg.iter()):
            group[:] = [child for child in group if child.get("data-show") in {None, *used}]
        return svg

    def still(self, still: Mapping[str, Any]) -> Element:
        name = still.get("act")
        script = next((each for each in self._scripts if name in each.acts), self._own)
        act = script.acts[name] if name else {"frames": [{}]}
        outfit = self._own.outfits.get(still.get("wearing", act.get("wearing")), {})
        pose = {**script.telling_pose(act), **outfit, **self._own.pose(still.get("pose", {}))}
        drawn = self._portrait() if still.get("portrait") else self._svg
        [svg] = _posed(drawn, placings(pose), named_parts(pose))
        return svg

    def _portrait(self) -> Element:
        [head] = self._svg.iterfind(".//*[@data-portrait]")
        svg = Element("svg", viewBox=head.attrib["data-portrait"])
        svg.append(head)
        return svg


def _posed(element: Element, joints: Mapping[str, Placing], layers: set[str]) -> Iterable[Element]:
    """Only what is seen, with no joints and no idle groups left."""
    needs = element.get("data-show")
    if (needs and needs not in layers) or element.get("data-hide") in layers:
        return []
    attributes = {key: value for key, value in element.items() if not key.startswith("data-")}
    if transform := " ".join(_transforms(joints.get(element.get("data-joint", ""), UNMOVED))):
        attributes["transform"] = transform
    posed = Element(element.tag, attributes)
    posed.extend([each for child in element for each in _posed(child, joints, layers)])
    return list(posed) if element.tag == "g" and not (attributes and len(posed)) else [posed]


def _transforms(placing: Placing) -> Iterator[str]:
    x, y, angle, width, height = placing
    if x or y:
        yield f"translate({x} {y})"
    if angle:
        yield f"rotate({angle})"
    if (width, height) != (1, 1):
        yield f"scale({width} {height})"
