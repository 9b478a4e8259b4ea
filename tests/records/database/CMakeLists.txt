add_folder_tests(database records)
