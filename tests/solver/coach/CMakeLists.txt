add_folder_tests(coach solver)
