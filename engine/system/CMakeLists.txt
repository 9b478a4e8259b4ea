# The headers are the same everywhere. Each folder holds the sources for the platforms that it is named after.
set(folders posix threaded)

list(TRANSFORM folders APPEND /*.cpp)
file(GLOB sources CONFIGURE_DEPENDS *.cpp ${folders})
add_library(system STATIC ${sources})
target_include_directories(system PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(system PUBLIC deps::threads)
