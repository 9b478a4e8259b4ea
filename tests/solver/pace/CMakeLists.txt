add_folder_tests(pace text)
