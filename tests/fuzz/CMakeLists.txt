option(MINESWEEPER_FUZZ "Build the libFuzzer program; needs Clang, and tests/fuzz/run.sh sets it up" OFF)

# Defined without the option too, so that the linter knows how these compile.
add_library(fuzz_targets OBJECT EXCLUDE_FROM_ALL targets.cpp)
target_link_libraries(fuzz_targets PUBLIC records)
add_executable(fuzz_seeds EXCLUDE_FROM_ALL seeds.cpp)
target_include_directories(fuzz_seeds PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(fuzz_seeds PRIVATE records)

if(MINESWEEPER_FUZZ)
  target_compile_options(rules PRIVATE -fsanitize=fuzzer-no-link)
  target_compile_options(records PRIVATE -fsanitize=fuzzer-no-link)
  add_executable(fuzz)
  target_link_libraries(fuzz PRIVATE fuzz_targets)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()
