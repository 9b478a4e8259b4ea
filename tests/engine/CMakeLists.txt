add_folder_tests(engine engine assets)
