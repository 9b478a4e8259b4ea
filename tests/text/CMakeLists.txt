add_folder_tests(text text)
