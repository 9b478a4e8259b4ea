add_folder_library(records rules system deps::fmt deps::sqlite deps::threads)
target_link_libraries(records PRIVATE deps::utfcpp)
target_compile_definitions(records PRIVATE MINESWEEPER_VERSION="${PROJECT_VERSION}")
