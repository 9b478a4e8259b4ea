add_subdirectory(system)

# linux/ holds what desktop.hpp asks of the platform.
file(GLOB sources CONFIGURE_DEPENDS *.cpp linux/*.cpp)
add_library(engine STATIC ${sources})
target_link_libraries(engine PUBLIC system deps::imgui deps::sdl deps::stb_image PRIVATE deps::utfcpp deps::x11)
# Xlib's macros (None, Status) would rewrite the files that follow it in a unity build.
set_source_files_properties(linux/desktop.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
