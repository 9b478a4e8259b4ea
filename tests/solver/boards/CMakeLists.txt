add_folder_tests(boards solver)
