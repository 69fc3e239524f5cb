# A target of its own, since the browser makes worksheets without any file reader.
make24_component(worksheets USES game)
make24_optimise_lightly(worksheets)
