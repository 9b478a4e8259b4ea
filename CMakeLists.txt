cmake_minimum_required(VERSION 4.4)
project(minesweeper VERSION 2.0.0 DESCRIPTION "Minesweeper that never makes you guess" LANGUAGES CXX)

option(MINESWEEPER_TESTS "Build the tests and benchmarks" ON)
option(MINESWEEPER_WERROR "Treat compiler warnings as errors" OFF)
set(MINESWEEPER_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
if(NOT CMAKE_CROSSCOMPILING AND CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "This needs GCC 16 or newer, and found ${CMAKE_CXX_COMPILER_VERSION}. CXX names another compiler.")
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # There are none, and scanning rules out unity builds.
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 32 CACHE STRING "Source files compiled together in a unity build")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Fused multiply-add rounds differently, and a seed must give the same game on every processor.
add_compile_options(-ffp-contract=off)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
if(MINESWEEPER_WERROR)
  add_compile_options(-Werror)
endif()
if(MINESWEEPER_SANITIZE)
  add_compile_options(-fsanitize=${MINESWEEPER_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  # The checks left out double the time to compile, and AddressSanitizer finds the bad pointers that they would.
  add_compile_options(-Og -D_GLIBCXX_ASSERTIONS -fno-sanitize=null,vptr,pointer-overflow,object-size,alignment)
  add_link_options(-fsanitize=${MINESWEEPER_SANITIZE})
endif()

# A library made of every source file in the current folder and below.
function(add_folder_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(${name} STATIC ${sources})
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH parent)
  target_include_directories(${name} PUBLIC ${parent})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

if(EMSCRIPTEN)
  include(packaging/web/options.cmake)
elseif(WIN32)
  include(packaging/windows/options.cmake)
endif()

add_subdirectory(third_party)
foreach(part assets engine game/rules game/solver game/records game/history game/text game/app game/ui)
  add_subdirectory(${part})
endforeach()

if(EMSCRIPTEN)
  add_subdirectory(packaging/web)
else()
  add_subdirectory(game/cli)
  add_subdirectory(game)
  if(WIN32)
    add_subdirectory(packaging/windows)
  else()
    add_subdirectory(packaging)
  endif()
endif()

# For tests/web/bench.sh, which builds it both natively and for the browser.
add_executable(solver_timing EXCLUDE_FROM_ALL tests/web/solver_timing.cpp)
target_link_libraries(solver_timing PRIVATE solver deps::fmt)
if(EMSCRIPTEN)
  target_link_options(solver_timing PRIVATE -Wno-version-check -sMODULARIZE -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
endif()

if(MINESWEEPER_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
