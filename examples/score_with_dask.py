"""Counts the verdicts of a Parquet data set with the columns `completion`, `nums` and `target`.

python score_with_dask.py DATA              on two worker processes of this machine
python score_with_dask.py DATA SCHEDULER    on a cluster whose workers have make24 installed
"""

# mypy: disable-error-code=import
import json
import sys

import dask
import dask.dataframe as dd
import pandas as pd
from dask.distributed import Client

import make24


def verdicts(rows: pd.DataFrame) -> pd.Series:
    # Dask already runs one task for each core.
    results = make24.check_many(rows["completion"], rows["nums"], rows["target"], threads=1)
    return pd.Series([result.verdict for result in results], rows.index, object)


def main(data: str, scheduler: str = "") -> None:
    if scheduler:
        client = Client(scheduler)
    else:
        client = Client(n_workers=2, processes=True, host="127.0.0.1", dashboard_address=None)
    # Left on, this would turn lists of cards and of chat messages into their printed forms.
    with client, dask.config.set({"dataframe.convert-string": False}):
        rows = dd.read_parquet(data, columns=["completion", "nums", "target"])
        totals = rows.map_partitions(verdicts, meta=("verdict", object)).value_counts().compute()
    print(json.dumps(totals.to_dict(), sort_keys=True))


if __name__ == "__main__":
    main(*sys.argv[1:])
