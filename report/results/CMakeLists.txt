make24_component(results USES batch report)
