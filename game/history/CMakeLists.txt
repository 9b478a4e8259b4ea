add_folder_library(history records solver)
