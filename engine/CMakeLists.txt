add_folder_library(engine deps::imgui deps::sdl deps::stb_image deps::threads)
