add_folder_tests(bot solver)
