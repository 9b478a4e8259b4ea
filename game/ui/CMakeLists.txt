add_folder_library(ui app engine assets deps::fmt)
