make24_component(ast USES support)
