make24_component(eval USES ast)
