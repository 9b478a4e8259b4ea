add_subdirectory(system)

# linux/, web/ and windows/ hold what desktop.hpp asks of the platform.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(engine STATIC)
target_link_libraries(engine PUBLIC system deps::imgui deps::sdl deps::stb_image PRIVATE deps::utfcpp)
if(EMSCRIPTEN)
  file(GLOB platform_sources CONFIGURE_DEPENDS web/*.cpp)
  list(FILTER sources EXCLUDE REGEX /audio.cpp$)
elseif(WIN32)
  set(platform_sources windows/desktop.cpp)
else()
  set(platform_sources linux/desktop.cpp)
  target_link_libraries(engine PRIVATE deps::x11)
endif()
target_sources(engine PRIVATE ${sources} ${platform_sources})
# Xlib's macros (None, Status) and SDL's private ones would rewrite the files that follow in a unity build.
set_source_files_properties(${platform_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
