add_folder_tests(history history)
