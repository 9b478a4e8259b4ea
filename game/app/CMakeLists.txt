# No SDL and no ImGui, so that all of it is tested without a window.
add_folder_library(app text)
