"""Times RapidFuzz's search of all pairs on a part of the guests, and prints the seconds for all of them."""

import sys
import time
from pathlib import Path

import numpy as np
from rapidfuzz import fuzz, process

PART = 1000


def names(file: Path) -> list[str]:
    """The lines after the header."""
    return file.read_text(encoding="utf-8").splitlines()[1:]


def main() -> None:
    """Uses the library's quickest way, in bulk, and one core, as our search does."""
    folder, scorer = Path(sys.argv[1]), getattr(fuzz, sys.argv[2])
    guests, members = names(folder / "guests.csv"), names(folder / "members.csv")
    part = guests[: PART // 10 if scorer is fuzz.WRatio else PART]
    start = time.perf_counter()
    process.cdist(part, members, scorer=scorer, dtype=np.uint8).argmax(axis=1)
    sys.stdout.write(f"{(time.perf_counter() - start) * len(guests) / len(part)}\n")


if __name__ == "__main__":
    main()
