# The headers are the same everywhere. Each folder holds the sources for the platforms that it is named after.
if(EMSCRIPTEN)
  set(patterns web/*.cpp posix/clock.cpp)
elseif(WIN32)
  set(patterns windows/*.cpp threaded/*.cpp)
else()
  set(patterns posix/*.cpp threaded/*.cpp)
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp ${patterns})
add_library(system STATIC ${sources})
target_include_directories(system PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(system PUBLIC deps::threads)
