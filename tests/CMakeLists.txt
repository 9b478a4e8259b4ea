set(MINESWEEPER_TEST_FILTER "" CACHE STRING "The Catch2 tests that ctest runs, such as [threads]; empty for all")

# A file with _posix or _windows in its name is for that platform alone, as is a test tagged [posix].
if(WIN32)
  set(other_platform posix)
  set(excluded ~[posix])
  set(test_runner wine)
else()
  set(other_platform windows)
endif()

# One Catch2 program, NAME_tests, from the .cpp files of the current folder. It runs under test_runner, if set.
function(add_folder_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "_${other_platform}[^/]*$")
  add_executable(${name}_tests ${sources})
  target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${name}_tests PRIVATE deps::catch ${ARGN})
  # Test bodies take far longer to optimise than to run.
  target_compile_options(${name}_tests PRIVATE -Og)
  set(program ${test_runner} $<TARGET_FILE:${name}_tests>)

  # See support/samples.hpp.
  set(sample_tests "")
  foreach(source ${sources})
    file(STRINGS ${source} found REGEX "^SAMPLES_TEST_CASE")
    string(APPEND sample_tests "${found}")
  endforeach()
  if(sample_tests STREQUAL "" OR NOT MINESWEEPER_TEST_FILTER STREQUAL "")
    add_test(NAME ${name} COMMAND ${program} ${MINESWEEPER_TEST_FILTER} ${excluded})
  else()
    add_test(NAME ${name} COMMAND ${program} ~[samples] ${excluded})
    add_test(NAME ${name}_samples COMMAND ${program} [samples] ${excluded})
    set_tests_properties(${name}_samples PROPERTIES SKIP_REGULAR_EXPRESSION "needs MINESWEEPER_SAMPLES")
  endif()
endfunction()

file(GLOB_RECURSE suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite ${suites})
  cmake_path(GET suite PARENT_PATH folder)
  if(NOT folder STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    add_subdirectory(${folder})
  endif()
endforeach()
