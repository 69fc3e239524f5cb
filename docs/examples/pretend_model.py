"""Stands in for a model that gets better as it trains. Its outputs are made up.

python3 pretend_model.py < test.jsonl > outputs.jsonl
"""

import json
import random
import sys
from typing import Any

SKILL_BY_STEP = {0: 0.05, 100: 0.3, 200: 0.55, 300: 0.65}
SAMPLES = 8
chance = random.Random(1).random


def respond(row: dict[str, Any], skill: float) -> str:
    """A real model would be given row["prompt"], and nothing else."""
    guess = " + ".join(map(str, row["cards"]))
    slip = chance() < 0.1
    thoughts = f"Try {guess} = {sum(row['cards']) + slip}."
    finds = chance() < skill ** (row["difficulty"] / 10)
    if finds:
        thoughts += f" Now {row['solution']} = {row['target']}."
    answer = row["solution"] if finds and chance() < 0.9 else guess
    return f"<think>{thoughts}</think> <answer>{answer}</answer>"


rows = [json.loads(line) for line in sys.stdin]
for step, skill in SKILL_BY_STEP.items():
    for row in rows:
        for _ in range(SAMPLES):
            print(json.dumps({**row, "step": step, "response": respond(row, skill)}))
