add_folder_tests(formats records)
