make24_component(report USES game)
