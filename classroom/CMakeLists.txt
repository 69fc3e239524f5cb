make24_component(classroom USES batch worksheets)
make24_optimise_lightly(classroom)

add_subdirectory(worksheets)
