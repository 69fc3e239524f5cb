make24_component(rules USES grammar eval)
