make24_component(eval USES grammar)
