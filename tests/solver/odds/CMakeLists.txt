add_folder_tests(odds solver records)
