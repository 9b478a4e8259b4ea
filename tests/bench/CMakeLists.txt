# Built only on request, by `./run.sh bench`.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(benchmarks EXCLUDE_FROM_ALL ${sources})
target_include_directories(benchmarks PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(benchmarks PRIVATE MINESWEEPER_PROGRAM="${PROJECT_BINARY_DIR}/minesweeper")
target_link_libraries(benchmarks PRIVATE ui X11 Xtst)
add_dependencies(benchmarks minesweeper)
# Xlib's macros (None, Status) would rewrite the files that follow it in a unity build.
set_source_files_properties(desktop.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
