"""A script of acts, spelt out as poses, and as the tracks that the page plays."""

from collections.abc import Mapping
from typing import Any
from xml.etree.ElementTree import Element

from bamsematch.drawings.arms import reach

# A list places a joint, true shows a layer, and `eyes = "shut"` shows the layer `eyes-shut`.
Pose = Mapping[str, Any]
Placing = list[float]  # x, y, degrees, width, height

SIDES = ("left", "right")
UNMOVED: Placing = [0, 0, 0, 1, 1]
TIMING = ("at", "ease", "still")


class Script:
    def __init__(self, written: Mapping[str, Any], cast: Mapping[str, Element]) -> None:
        """`cast` is the figures that play it, by name."""
        self._written = written
        self._cast = {
            name: _values(svg, "data-joint") | _values(svg, "data-show")
            for name, svg in cast.items()
        }
        self._layer_names = set[str]().union(*(_values(svg, "data-show") for svg in cast.values()))
        self._names = set[str]().union(*self._cast.values())
        self.stills: Mapping[str, Any] = written.get("stills", {})
        self.acts: Mapping[str, Any] = written["acts"]
        self.outfits = {name: self.pose(pose) for name, pose in written.get("outfits", {}).items()}
        self.played = {
            "acts": {name: self._tracks(act) for name, act in self.acts.items()},
            "outfits": {
                name: {"joints": placings(pose), "layers": sorted(self._layers(pose))}
                for name, pose in self.outfits.items()
            },
        }

    def telling_pose(self, act: Mapping[str, Any]) -> Pose:
        return self._frames(act)[_telling(act)]

    def pose(self, written: Pose) -> Pose:
        """Spelt out: `ear` is both `ear-left` and `ear-right`, and a paw is three joints."""
        pose: dict[str, Any] = {}
        for key, value in sorted(written.items()):
            is_paired = key == "paw" or f"{key}-left" in self._names
            for name in [f"{key}-{side}" for side in SIDES] if is_paired else [key]:
                if name.startswith("paw-"):
                    side = name.removeprefix("paw-")
                    pose |= {f"{joint}-{side}": to for joint, to in reach(value).items()}
                elif name not in TIMING:
                    pose[name] = value
        named, optional = named_parts(pose), self._written.get("optional", ())
        needed = {
            part for part in named if part not in self._names or part.split("-")[0] not in optional
        }
        for figure, names in self._cast.items():
            if unknown := needed - names:
                raise ValueError(f"the {figure} has no {', '.join(sorted(unknown))}")
        return pose

    def _tracks(self, act: Mapping[str, Any]) -> dict[str, Any]:
        poses = self._frames(act)
        joints = [placings(pose) for pose in poses]
        layers = [self._layers(pose) for pose in poses]
        return {
            **{key: act[key] for key in ("ms", "times", "gap", "abrupt", "wearing") if key in act},
            "still": _telling(act),
            "at": [frame["at"] for frame in act["frames"]],
            "ease": [frame.get("ease", "in-out") for frame in act["frames"]],
            "joints": {
                name: _shortest([_trimmed(placing) for placing in self._track(name, joints)])
                for name in sorted(set[str]().union(*joints))
            },
            "layers": {
                name: _shortest([int(name in shown) for shown in layers])
                for name in sorted(set[str]().union(*layers))
            },
        }

    def _track(self, joint: str, frames: list[dict[str, Placing]]) -> list[Placing]:
        """A joint that is also a layer, such as a spark, stays put as it goes out."""
        if joint not in self._layer_names:
            return [frame.get(joint, UNMOVED) for frame in frames]
        track = [next(frame[joint] for frame in reversed(frames) if joint in frame)]
        for frame in frames:
            track.append(frame.get(joint, track[-1]))
        return track[1:]

    def _frames(self, act: Mapping[str, Any]) -> list[Pose]:
        shared = {**self.pose(self._written.get("rest", {})), **self.pose(act.get("pose", {}))}
        return [{**shared, **self.pose(frame)} for frame in act["frames"]]

    def _layers(self, pose: Pose) -> set[str]:
        return named_parts(pose) & self._layer_names


def placings(pose: Pose) -> dict[str, Placing]:
    return {key: _placing(to) for key, to in pose.items() if isinstance(to, list)}


def named_parts(pose: Pose) -> set[str]:
    """The joints that it places and the layers that it shows."""
    return {f"{key}-{to}" if isinstance(to, str) else key for key, to in pose.items() if to}


def _placing(written: list[float]) -> Placing:
    """One size stands for both width and height."""
    return [*written, written[3]] if len(written) == 4 else [*written, *UNMOVED[len(written) :]]


def _trimmed(placing: Placing) -> Placing:
    """Without the trailing values that move nothing."""
    return next(placing[:n] for n in range(len(placing) + 1) if placing[n:] == UNMOVED[n:])


def _telling(act: Mapping[str, Any]) -> int:
    """The frame that stands for the act where nothing moves."""
    return next((index for index, frame in enumerate(act["frames"]) if frame.get("still")), 0)


def _shortest(track: list[Any]) -> list[Any]:
    return track[:1] if all(value == track[0] for value in track) else track


def _values(svg: Element, attribute: str) -> set[str]:
    return {element.attrib[attribute] for element in svg.iterfind(f".//*[@{attribute}]")}
