# The jobs on files are a target of their own, so that the core needs none of their libraries.
make24_component(files USES api classroom)
