add_folder_library(solver rules deps::fmt deps::threads)
