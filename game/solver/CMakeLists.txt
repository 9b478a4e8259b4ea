add_folder_library(solver rules system deps::fmt)
