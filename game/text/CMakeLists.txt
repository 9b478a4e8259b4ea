add_folder_library(text records solver assets deps::fmt)
