add_folder_library(text history records solver assets deps::fmt)
