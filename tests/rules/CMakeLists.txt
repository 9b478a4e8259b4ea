add_folder_tests(rules rules)
