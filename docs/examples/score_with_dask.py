"""Counts the verdicts of a Parquet data set with the columns `completion`, `nums` and `target`.

python score_with_dask.py DATA              on two worker processes of this machine
python score_with_dask.py DATA SCHEDULER    on a cluster whose workers have make24 installed
"""

# mypy: disable-error-code=import
import json
import sys
from collections import Counter

import dask
import dask.dataframe as dd
import pandas as pd
from dask.distributed import Client

import make24


def verdicts(rows: pd.DataFrame) -> Counter[str]:
    if rows.empty:
        return Counter()
    # Dask already runs one task for each core.
    return Counter(make24.verify(rows, threads=1).summary["verdicts"])


def main(data: str, scheduler: str = "") -> None:
    if scheduler:
        client = Client(scheduler)
    else:
        client = Client(n_workers=2, processes=True, host="127.0.0.1", dashboard_address=None)
    # Left on, this would turn lists of cards and of chat messages into their printed forms.
    with client, dask.config.set({"dataframe.convert-string": False}):
        rows = dd.read_parquet(data, columns=["completion", "nums", "target"])
        counts = dask.compute(*map(dask.delayed(verdicts), rows.to_delayed()))
    print(json.dumps(sum(counts, Counter[str]()), sort_keys=True))


if __name__ == "__main__":
    main(*sys.argv[1:])
