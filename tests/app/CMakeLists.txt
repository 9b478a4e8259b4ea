add_folder_tests(app app)
