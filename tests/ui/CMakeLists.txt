add_folder_tests(ui ui)
