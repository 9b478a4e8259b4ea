add_folder_library(ui engine assets records solver rules deps::fmt)
