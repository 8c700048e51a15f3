"""Measures `fivefold track` on real pictures, beside OpenCV. Run by scripts/acceptance-ar."""

import json
import math
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import cv2
import numpy as np
from cv2.typing import MatLike

# A pair's time is the median of this many tries.
REPEATS = 5
# Where SIFT puts the print; there is no ground truth.
PINBALL_CORNERS = [[610, 315], [1128, 395], [1029, 1053], [419, 953]]


@dataclass
class Result:
    corners: MatLike | None
    ms: float

    def error(self, truth: MatLike) -> float:
        """The mean distance of the corners from the true ones."""
        if self.corners is None:
            return math.inf
        return float(np.linalg.norm(self.corners - truth, axis=1).mean())


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def header(*cells: str) -> None:
    row(*cells)
    row(*["---"] * len(cells))


def read_grey(path: Path) -> MatLike:
    picture = cv2.imread(str(path), cv2.IMREAD_GRAYSCALE)
    if picture is None:
        sys.exit(f"{path}: not a readable picture")
    return picture


def mapped_corners(picture: MatLike, homography: MatLike) -> MatLike:
    bottom, right = picture.shape[0] - 1, picture.shape[1] - 1
    corners = np.array([[[0, 0], [right, 0], [right, bottom], [0, bottom]]], float)
    return cv2.perspectiveTransform(corners, homography).reshape(4, 2)


def opencv(method: cv2.Feature2D, target: MatLike, frame: MatLike) -> Result:
    """The usual recipe. As for ours, the work on the target is not timed."""
    points, descriptors = method.detectAndCompute(target, None)
    times, homography = [], None
    for _ in range(REPEATS):
        start = time.perf_counter()
        seen, seen_descriptors = method.detectAndCompute(frame, None)
        if len(seen) >= 2:
            pairs = cv2.BFMatcher(method.defaultNorm()).knnMatch(descriptors, seen_descriptors, 2)
            good = [best for best, rival in pairs if best.distance < 0.8 * rival.distance]
            if len(good) >= 4:
                sources = np.array([points[match.queryIdx].pt for match in good])
                places = np.array([seen[match.trainIdx].pt for match in good])
                homography, _ = cv2.findHomography(sources, places, cv2.USAC_MAGSAC, 3.0)
        times.append((time.perf_counter() - start) * 1000)
    return Result(None if homography is None else mapped_corners(target, homography), median(times))


def median_ms(results: Iterable[Result]) -> float:
    return median(result.ms for result in results)


def count_found(results: Iterable[Result]) -> int:
    return sum(result.corners is not None for result in results)


@dataclass
class Checks:
    """Each check prints its figures, and yields the targets that it missed."""

    fivefold: str
    data: Path
    work: Path

    def track(self, target: Path, frames: Sequence[Path], *options: str) -> list[Result]:
        command = [self.fivefold, "track", str(target), *map(str, frames), *options]
        run = subprocess.run(command, stdout=subprocess.PIPE, check=False)
        if run.returncode != 0:
            sys.exit("fivefold track failed.")
        return [
            Result(np.array(line["corners"]) if line["found"] else None, line["ms"])
            for line in map(json.loads, run.stdout.splitlines())
        ]

    def sequences(self) -> list[Path]:
        found = sorted(path.parent for path in self.data.glob("oxford/*/img1.png"))
        if not found:
            sys.exit(f"{self.data / 'oxford'}: no folder in it holds an img1.png")
        return found

    def frames_of(self, name: str) -> list[Path]:
        video, frames = cv2.VideoCapture(str(self.data / "camera" / name)), list[Path]()
        while (read := video.read())[0]:
            frames.append(self.work / f"{len(frames):05}.png")
            cv2.imwrite(str(frames[-1]), read[1])
        if not frames:
            sys.exit(f"{self.data / 'camera' / name}: not a readable video")
        return frames

    def oxford(self) -> Iterator[str]:
        rivals = {"ORB": cv2.ORB.create(1000), "SIFT": cv2.SIFT.create()}
        names = ["Fivefold", *rivals]
        errors: dict[str, list[float]] = {name: [] for name in names}
        times: dict[str, list[float]] = {name: [] for name in names}
        header("Pair", *(f"{name}, {unit}" for name in names for unit in ("px", "ms")))
        for sequence in self.sequences():
            target = read_grey(sequence / "img1.png")
            for number in range(2, 7):
                frame = sequence / f"img{number}.png"
                truth = mapped_corners(target, np.loadtxt(sequence / f"H1to{number}.txt"))
                ours = self.track(sequence / "img1.png", [frame] * REPEATS)
                results = [Result(ours[0].corners, median_ms(ours))]
                results += [opencv(rival, target, read_grey(frame)) for rival in rivals.values()]
                for name, result in zip(names, results, strict=True):
                    errors[name].append(result.error(truth))
                    times[name].append(result.ms)
                cells = (f"{values[name][-1]:.2f}" for name in names for values in (errors, times))
                row(f"{sequence.name} {number}", *cells)

        def within(name: str, pixels: int) -> int:
            return sum(error <= pixels for error in errors[name])

        def in_orbs(name: str) -> float:
            return median(times[name]) / median(times["ORB"])

        print(f"\n{len(times['ORB'])} pairs, OpenCV {cv2.__version__}, one thread\n")
        header("Method", "Within 5 px", "Within 10 px", "Median ms", "Slowest ms", "ORB = 1")
        for name in names:
            figures = (median(times[name]), max(times[name]), in_orbs(name))
            row(name, within(name, 5), within(name, 10), *(f"{value:.2f}" for value in figures))
        if any(within("Fivefold", pixels) < within("SIFT", pixels) for pixels in (5, 10)):
            yield "fewer pairs are right than with SIFT."
        if in_orbs("Fivefold") > 0.5:
            yield "the median time is more than half of ORB's."

    def absent(self) -> Iterator[str]:
        sequences, outside = self.sequences(), self.frames_of("no_target_outside.avi")
        across, outdoors = [], []
        for sequence in sequences:
            others = [other for other in sequences if other != sequence]
            if frames := [frame for other in others for frame in other.glob("img*.png")]:
                across += self.track(sequence / "img1.png", frames)
        covers = [self.data / "camera" / name for name in ("book-reference.png", "pinball.jpg")]
        for target in covers + [sequence / "img1.png" for sequence in sequences]:
            outdoors += self.track(target, outside)
        header("Frames", "Searches", "Found", "Median ms")
        for name, results in (("Other sequences", across), ("no_target_outside.avi", outdoors)):
            if results:
                row(name, len(results), count_found(results), f"{median_ms(results):.2f}")
        if count_found(across + outdoors):
            yield "a picture was found where it is not."

    def book(self) -> Iterator[str]:
        target, frames = self.data / "camera/book-reference.png", self.frames_of("book.avi")
        sift = np.loadtxt(self.data / "camera/book-sift-corners.txt")[:, 2:].reshape(-1, 4, 2)
        detected, followed = self.track(target, frames), self.track(target, frames, "--video")
        header("Way", "Frames", "Found", "Median px from SIFT", "Median ms")
        for name, results in (("Each afresh", detected), ("Followed", followed)):
            apart = median(result.error(at) for result, at in zip(results, sift, strict=True))
            ms = median_ms(results)
            row(name, len(frames), count_found(results), f"{apart:.2f}", f"{ms:.3f}")
        if count_found(followed) < 0.98 * len(frames):
            yield "the book was followed in under 98% of its frames."
        if median_ms(followed) > median_ms(detected) / 5:
            yield "a followed frame costs more than a fifth of a detection."

    def pinball(self) -> Iterator[str]:
        camera = self.data / "camera"
        [result] = self.track(camera / "pinball.jpg", [camera / "pinball-demo.jpg"])
        apart = result.error(np.array(PINBALL_CORNERS))
        print(f"{apart:.2f} px from SIFT's corners, in {result.ms:.2f} ms")
        if apart > 10:
            yield "the print was not found."


def main() -> None:
    fivefold, data, name = sys.argv[1:]
    cv2.setNumThreads(1)
    with TemporaryDirectory() as work:
        check: Callable[[], Iterator[str]] = getattr(Checks(fivefold, Path(data), Path(work)), name)
        misses = [f"MISSED: {miss}" for miss in check()]
    if misses:
        sys.exit("\n".join(misses))


if __name__ == "__main__":
    main()
