add_subdirectory(system)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(engine STATIC ${sources})
target_link_libraries(engine PUBLIC system deps::imgui deps::sdl deps::stb_image)
