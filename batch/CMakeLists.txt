make24_component(batch
  SOURCES line_reader.cpp
  USES verify)
