add_folder_library(rules)
