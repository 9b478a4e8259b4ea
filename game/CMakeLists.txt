add_executable(minesweeper main.cpp)
target_link_libraries(minesweeper PRIVATE cli ui)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT MINESWEEPER_SANITIZE)
  # The compiler's C++ library is newer than many systems have, and a launch is quicker without loading it.
  target_link_options(minesweeper PRIVATE -static-libstdc++ -static-libgcc)
endif()
