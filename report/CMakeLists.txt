make24_component(report USES verify)
