set(MINESWEEPER_TEST_FILTER "" CACHE STRING "The Catch2 tests that ctest runs, such as [threads]; empty for all")

# One Catch2 program, NAME_tests, from the .cpp files of the current folder. It runs under test_runner, if set.
function(add_folder_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_tests ${sources})
  target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${name}_tests PRIVATE deps::catch ${ARGN})
  # Test bodies take far longer to optimise than to run.
  target_compile_options(${name}_tests PRIVATE -O1)
  add_test(NAME ${name} COMMAND ${test_runner} $<TARGET_FILE:${name}_tests> ${MINESWEEPER_TEST_FILTER})
endfunction()

file(GLOB_RECURSE suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite ${suites})
  cmake_path(GET suite PARENT_PATH folder)
  if(NOT folder STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    add_subdirectory(${folder})
  endif()
endforeach()
