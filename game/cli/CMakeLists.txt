add_folder_library(cli text)
target_link_libraries(cli PRIVATE deps::cli11 deps::json)
# CLI11 runs once, for microseconds, and takes far longer than that to optimise.
set_source_files_properties(arguments.cpp PROPERTIES
  COMPILE_OPTIONS -O1
  COMPILE_DEFINITIONS MINESWEEPER_VERSION="${PROJECT_VERSION}")
