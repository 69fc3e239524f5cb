make24_component(verify USES solver)
