add_folder_tests(system system rules)
