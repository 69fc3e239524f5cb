"""Writes train.parquet and test.parquet in verl's layout, with no puzzle in both, and scores them.

python training_set.py FOLDER
"""

# mypy: disable-error-code=import
import sys
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

import make24

GAME: dict[str, Any] = {"size": 4, "deck": "1-20", "targets": "10-99", "unique": True}
PROMPT = "Use each of {} once, with + - * /, to make {}. Put the expression in <answer> </answer>."


def as_row(puzzle: make24.Puzzle, split: str, index: int) -> dict[str, Any]:
    truth = {"numbers": puzzle.cards, "target": int(puzzle.target)}
    return {
        "data_source": "countdown",
        "prompt": [{"role": "user", "content": PROMPT.format(puzzle.cards, puzzle.target)}],
        "ability": "math",
        "reward_model": {"style": "rule", "ground_truth": truth},
        "extra_info": {"split": split, "index": index, "solution": puzzle.solution},
    }


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    test = make24.deal(200, seed=1, rate=False, **GAME)
    train = make24.deal(2000, seed=2, rate=False, exclude=test, **GAME)
    for split, puzzles in {"train": train, "test": test}.items():
        path = folder / f"{split}.parquet"
        rows = [as_row(puzzle, split, index) for index, puzzle in enumerate(puzzles)]
        pq.write_table(pa.Table.from_pylist(rows), path)

        # To score a model, name the column of its responses instead.
        summary = make24.verify(
            path, cards_field="reward_model.ground_truth", answer_field="extra_info.solution"
        ).summary
        print(f"{path.name}: {summary['correct']} of {summary['answers']} correct")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
