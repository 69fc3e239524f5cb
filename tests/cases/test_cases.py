"""Every front end gives each case in this folder its verdict, which is model-labelled."""

from pathlib import Path

import pytest
from front_ends import FRONT_ENDS, assert_all_judge_rightly

FILES = sorted(Path(__file__).parent.glob("*.jsonl"))


@pytest.mark.parametrize("front_end", FRONT_ENDS)
@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_cases(program, front_end, path):
    assert_all_judge_rightly(program, front_end, path)
