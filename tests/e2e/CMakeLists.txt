if(NOT WIN32)
  set(test_runner ${PROJECT_SOURCE_DIR}/tests/support/with_display.sh)
endif()
add_folder_tests(e2e ui)
