add_folder_tests(cli cli deps::json)
add_dependencies(cli_tests minesweeper)
target_compile_definitions(cli_tests PRIVATE MINESWEEPER_PROGRAM="$<TARGET_FILE:minesweeper>")
