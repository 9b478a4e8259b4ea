# Built only on request, by `./run.sh bench`.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(benchmarks EXCLUDE_FROM_ALL ${sources})
target_include_directories(benchmarks PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(benchmarks PRIVATE MINESWEEPER_PROGRAM="${PROJECT_BINARY_DIR}/minesweeper")
target_link_libraries(benchmarks PRIVATE solver $<TARGET_NAME_IF_EXISTS:records>)
