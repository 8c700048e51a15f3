"""Kills the app again and again, and judges each restart. Run by scripts/acceptance-saves.

A script plays faster than the wall clock, but the disk is no faster for it. So while a save is being
written, the app is held to the wall clock by reading its reports no faster than that. The time
before the write, in which the state is encoded, passes at full speed and counts against the app.
"""

import ctypes
import fcntl
import json
import os
import re
import select
import struct
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, Self

GAMES = ["defense", "dungeon", "duel", "voxel", "truck"]
MOST_SECONDS_LOST = 15
TICKS_PER_SECOND = 60
# More than two periods of the autosave.
LONGEST_PLAY = 30
# The figures that must grow, or the input has not really played.
DEEDS = {
    "defense": ["towers", "waves"],
    "dungeon": ["turns"],
    "duel": ["shots"],
    "voxel": ["dug", "placed"],
    "truck": ["metres"],
}

Report = dict[str, Any]


class Failure(Exception):
    pass


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise Failure(complaint)


def wait(seconds: float) -> list[str]:
    return ["wait 0.033", "report"] * round(seconds * TICKS_PER_SECOND / 2)


def hold(key: str, seconds: float = 0) -> list[str]:
    return [f"press {key}", "report", *wait(seconds), f"release {key}", "report"]


def strike(*keys: str) -> list[str]:
    return [step for key in keys for step in hold(key)]


def deed(game: str, chance: Random) -> list[str]:
    """Keys, because unlike a tap on a control they cannot fail."""
    arrow = "Arrow" + chance.choice(["Left", "Right", "Up", "Down"])
    side, moment = chance.choice("AD"), chance.uniform(0.2, 1)
    # Straight down, and from there to the ground nearby.
    glance = ["look 0 2000", f"look {chance.randint(-400, 400)} -{chance.randint(200, 450)}"]
    glance.append("report")
    choices = {
        "defense": [strike(chance.choice("12"), arrow, arrow, "Enter")] * 3 + [strike("Space")],
        "dungeon": [strike("E", "E"), strike(arrow, "Space"), strike("Tab", "1", "Space")],
        "duel": [hold(side, moment / 3), hold("W", moment), hold("Space", moment)],
        "voxel": [
            glance + hold("MouseLeft", moment),
            glance + hold("MouseRight"),
            strike("Space") + hold("W", moment),
        ],
        "truck": [strike("1"), hold("W", 3 * moment), hold("S", 2 * moment), hold(side, moment)],
    }
    return chance.choice(choices[game]) + wait(chance.uniform(0.1, 0.8))


def play(game: str, chance: Random, reports: int) -> list[str]:
    steps: list[str] = []
    while steps.count("report") < reports:
        steps += deed(game, chance)
    return steps


class Watch:
    """Tells when the temporary file of a write appears in a folder, and when it is gone."""

    CREATED, MOVED_AWAY, DELETED = 0x100, 0x40, 0x200
    # From one file of a save to the other.
    GAP = 0.1

    def __init__(self, folder: Path) -> None:
        libc = ctypes.CDLL(None)
        self.events: int = libc.inotify_init1(os.O_NONBLOCK | os.O_CLOEXEC)
        mask = self.CREATED | self.MOVED_AWAY | self.DELETED
        require(libc.inotify_add_watch(self.events, bytes(folder), mask) >= 0, "no inotify")
        self.begun, self.last = 0, 0.0
        self.open = set[bytes]()

    def listen(self, seconds: float, *others: int) -> list[int]:
        ready: list[int] = select.select([self.events, *others], [], [], max(seconds, 0))[0]
        data = os.read(self.events, 1 << 16) if self.events in ready else b""
        while data:
            _, mask, _, length = struct.unpack_from("iIII", data)
            name, data = data[16 : 16 + length], data[16 + length :]
            if mask & self.CREATED and name.startswith(b"."):
                self.open.add(name)
                self.begun += 1
            else:
                self.open.discard(name)
            self.last = time.monotonic()
        return ready

    def is_writing(self) -> bool:
        return bool(self.open) or time.monotonic() < self.last + self.GAP


class Run:
    """One life of the app. Leaving the `with` block kills it."""

    def __init__(self, lane: "Lane", arguments: list[str], steps: list[str]) -> None:
        script, self.log = lane.work / "script", lane.work / "log"
        # It must not end by itself, which would save.
        script.write_text("\n".join(steps + ["report"] * 100))
        self.watch = Watch(lane.data / lane.game)
        self.pipe, end = os.pipe()
        fcntl.fcntl(end, fcntl.F_SETPIPE_SZ, 4096)
        options = ["--undrawn", "--data-dir", str(lane.data), "--script", str(script)]
        with self.log.open("w") as log:
            command = [lane.fivefold, *arguments, *options]
            self.process = subprocess.Popen(command, stdout=end, stderr=log)
        os.close(end)
        self.unread = b""
        self.reports: list[Report] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        while chunk := os.read(self.pipe, 1 << 16):
            self.unread += chunk
        self.reports += map(json.loads, self.unread.split(b"\n")[:-1])
        os.close(self.pipe)
        os.close(self.watch.events)

    def follow(self, count: int, until_write: int | None = None) -> None:
        """Reads so many more reports, or fewer if that many files are begun before."""
        count += len(self.reports)
        last_write = self.watch.begun + until_write if until_write else sys.maxsize
        due = time.monotonic()
        while len(self.reports) < count and self.watch.begun < last_write:
            if self.watch.is_writing() and time.monotonic() < due:
                self.watch.listen(due - time.monotonic())
            elif b"\n" in self.unread:
                line, self.unread = self.unread.split(b"\n", 1)
                self.reports.append(json.loads(line))
                ticks = self.reports[-1]["tick"] - self.reports[-2:][0]["tick"]
                due = time.monotonic() + ticks / TICKS_PER_SECOND
                self.watch.listen(0)
            elif self.pipe in (ready := self.watch.listen(120, self.pipe)):
                chunk = os.read(self.pipe, 4096)
                require(chunk, f"the app ended by itself: {self.log.read_text()}")
                self.unread += chunk
            else:
                require(ready, "the app hangs")


@dataclass
class Tally:
    kills: int = 0
    in_a_write: int = 0
    games_ended: int = 0
    told: int = 0
    made_up: int = 0
    seconds_lost: list[float] = field(default_factory=list)
    turns_lost: int = 0
    deeds: dict[str, int] = field(default_factory=dict)


@dataclass
class Lane:
    """One game in one data folder, through all of its kills."""

    fivefold: str
    work: Path
    check: str
    game: str
    chance: Random
    tally: Tally = field(default_factory=Tally)
    # What the last life reported of its game, and the most seconds that its restart may lose.
    past: list[Report] = field(default_factory=list)
    allowed: float = 0
    finished: int = 0

    @property
    def data(self) -> Path:
        return self.work / "data"

    def saves(self) -> dict[Path, bytes]:
        return {path: path.read_bytes() for path in self.data.glob("*/game-*[0-9].save")}

    def stumps(self) -> list[Path]:
        return list(self.data.rglob(".*.save.*"))

    def begin(self) -> None:
        """A new game, at first and whenever one has been played to its end."""
        if self.past:
            progress = [self.fivefold, "check", str(self.data / self.game / "progress.save")]
            said = subprocess.run(progress, capture_output=True, text=True, check=False).stdout
            finished = int(found[1]) if (found := re.search(r"(\d+) finished", said)) else 0
            require(finished > self.finished, "the game is gone, and no result is in its place")
            self.finished = finished
            self.tally.games_ended += 1
        party = ["click dungeon.hero.warrior", "click dungeon.start"] * (self.game == "dungeon")
        steps = ["wait 0.5", *party, "wait 0.5", "suspend", "resume", "report"]
        arguments = ["play", self.game, "--seed", str(self.chance.randrange(1000))]
        with Run(self, arguments, steps) as run:
            run.follow(1)
        self.past, self.allowed = run.reports, 0

    def restart(self, steps: list[str]) -> Run:
        """Continue must open the game, paused, with no word of damage or of a crash."""
        menu = ["wait 0.5", "absent veil", f"tap menu.{self.game}.continue"]
        opened = ["expect pause.resume 1", "wait 0.3", "absent notice", "report"]
        return Run(self, [], [*menu, *opened, "tap pause.resume", *steps])

    def judge(self, run: Run) -> None:
        run.follow(1)
        found, last = run.reports[0], self.past[-1]
        lost = (last["tick"] - found["tick"]) / TICKS_PER_SECOND
        require(lost <= self.allowed, f"{lost:.2f} s were lost, and {self.allowed} s may be")
        turns = last["stats"].get("turns", 0) - found["stats"].get("turns", 0)
        require(turns <= 1, f"{turns} turns were lost")
        # The save may be of a frame between two reports, or of one after the last.
        require(lost >= -2 / TICKS_PER_SECOND, "the game is further on than it ever was")
        near = [then["stats"] for then in self.past if abs(then["tick"] - found["tick"]) <= 2]
        for name, value in found["stats"].items():
            seen = [stats.get(name) for stats in near]
            is_number = all(isinstance(it, int | float) for it in [value, *seen])
            is_known = min(seen) <= value <= max(seen) if is_number else value in seen
            require(is_known or lost <= 0 < self.allowed, f"{name} is {value}, and was {seen}")
        if self.allowed:
            self.tally.seconds_lost.append(max(lost, 0))
        self.tally.turns_lost = max(self.tally.turns_lost, turns)

    def remember(self, run: Run, allowed: float) -> None:
        self.past, self.allowed = run.reports[:1], allowed
        for before, report in zip(run.reports, run.reports[1:], strict=False):
            if report["tick"] < before["tick"]:
                # A key has struck Play again.
                self.past = []
            if report["game"]:
                self.past.append(report)
            for name in DEEDS[self.game] * bool(before["game"] and report["game"]):
                grown = max(report["stats"][name] - before["stats"][name], 0)
                self.tally.deeds[name] = self.tally.deeds.get(name, 0) + grown

    def kill_at_play(self) -> None:
        """Every other kill waits for the next write, of either the copy or the save itself."""
        # A report comes about every second frame.
        most = LONGEST_PLAY * TICKS_PER_SECOND // 2
        with self.restart(play(self.game, self.chance, 2 * most)) as run:
            self.judge(run)
            if self.tally.kills % 2:
                run.follow(self.chance.randrange(most // 2))
                run.follow(most, until_write=self.chance.randint(1, 2))
            else:
                run.follow(self.chance.randrange(most))
                time.sleep(self.chance.uniform(0, 0.002))
        self.remember(run, MOST_SECONDS_LOST)

    def kill_in_trouble(self) -> None:
        """Every other kill comes after the trouble has passed, with the app lying still."""
        before, length = self.saves(), self.chance.randrange(LONGEST_PLAY * TICKS_PER_SECOND // 2)
        told = ["wait 0.5", "absent toast 30", "tap pause", "expect toast 60", "report"]
        told += ["wait 0.3", "tap pause.resume"]
        steps = told + play(self.game, self.chance, length)
        self.hinder(True)
        with self.restart([*steps, "suspend", "resume", "report"]) as run:
            self.judge(run)
            run.follow(1)
            self.tally.told += 1
            has_room_again = self.tally.kills % 2 == 1
            run.follow(steps.count("report") if has_room_again else length)
            require(self.saves() == before, "a save has changed on a disk that takes nothing")
            if has_room_again:
                self.hinder(False)
                self.await_write(run.watch, before)
        if has_room_again:
            self.remember(run, 0)
        else:
            require(self.saves() == before, "the kill has changed a save")
            self.past, self.allowed = run.reports[:1], 0
            self.hinder(False)

    def await_write(self, watch: Watch, before: dict[Path, bytes]) -> None:
        watch.listen(0)
        require(watch.listen(30), "the waiting save was not written")
        while watch.listen(0.5) or watch.open:
            pass
        require(self.saves() != before, "the waiting save was not written")
        self.tally.made_up += 1

    def hinder(self, is_on: bool) -> None:
        filler = self.data / "filler"
        if self.check == "read-only":
            mount("-o", "remount,bind," + ("ro" if is_on else "rw"), self.data)
        elif is_on:
            # The app would sweep them away, and so have room.
            for stump in self.stumps():
                stump.unlink()
            disk = os.statvfs(self.data)
            filler.write_bytes(bytes(disk.f_bavail * disk.f_frsize))
        else:
            filler.unlink()

    def run(self, kills: int) -> Tally:
        self.data.mkdir(parents=True)
        if self.check == "full-disk":
            mount("-t", "tmpfs", "-o", "size=8m", "tmpfs", self.data)
        elif self.check == "read-only":
            mount("--bind", self.data, self.data)
        (self.data / self.game).mkdir()
        while self.tally.kills < kills:
            if not self.saves():
                self.begin()
            old_stumps = self.stumps()
            self.kill_at_play() if self.check == "kills" else self.kill_in_trouble()
            require(not set(old_stumps) & set(self.stumps()), "temporary files pile up")
            self.tally.kills += 1
            self.tally.in_a_write += bool(self.stumps())
        if not self.saves():
            self.begin()
        with self.restart([]) as run:
            self.judge(run)
        require(not list(self.data.rglob("*.damaged-*")), "a save was damaged")
        require(not (self.data / "crashes").exists(), "the app has panicked")
        return self.tally


def mount(*arguments: str | Path) -> None:
    subprocess.run(["mount", *arguments], check=True)


def drive(lane: Lane, kills: int) -> Tally | str:
    try:
        return lane.run(kills)
    except Failure as failure:
        return f"{lane.game}, after {lane.tally.kills} kills: {failure}"


def columns(check: str, tally: Tally) -> dict[str, object]:
    lost = tally.seconds_lost or [0]
    cells: dict[str, object] = {"Kills": tally.kills, "Games ended": tally.games_ended}
    if check == "kills":
        cells["In a write"] = tally.in_a_write
        cells["Mean s lost"] = f"{sum(lost) / len(lost):.1f}"
        cells["Most s lost"] = f"{max(lost):.2f}"
        cells["Most turns lost"] = tally.turns_lost
    else:
        cells["Told, old save kept"] = tally.told
        cells["Written once there was room"] = tally.made_up
    return cells | {"Played": ", ".join(f"{count} {name}" for name, count in tally.deeds.items())}


def misses(check: str, game: str, tally: Tally) -> Iterator[str]:
    """A few kills may by chance try too little; many must not."""
    if tally.kills >= 10 and not all(tally.deeds.values()):
        yield f"{game}: the input has not played."
    if tally.kills >= 10 and check == "kills" and not tally.in_a_write:
        yield f"{game}: no kill fell in a write."


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def main() -> None:
    fivefold, work, check, kills, seed = sys.argv[1:]
    lanes = [Lane(fivefold, Path(work, it), check, it, Random(f"{seed} {it}")) for it in GAMES]
    shares = [len(range(index, int(kills), len(GAMES))) for index in range(len(GAMES))]
    with ProcessPoolExecutor(min(len(GAMES), len(os.sched_getaffinity(0)) + 1)) as pool:
        results = dict(zip(GAMES, pool.map(drive, lanes, shares), strict=True))
    failures = [result for result in results.values() if isinstance(result, str)]
    tallies = {game: result for game, result in results.items() if isinstance(result, Tally)}
    for index, (game, tally) in enumerate(tallies.items()):
        cells = columns(check, tally)
        if index == 0:
            row("Game", *cells)
            row("---", *["---"] * len(cells))
        row(game, *cells.values())
        failures += misses(check, game, tally)
    if failures:
        sys.exit("\n".join(f"FAILED: {failure}" for failure in failures))


if __name__ == "__main__":
    main()
