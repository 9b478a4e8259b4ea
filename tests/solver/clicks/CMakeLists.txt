add_folder_tests(clicks solver records)
