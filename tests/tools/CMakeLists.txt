add_executable(derive_bands EXCLUDE_FROM_ALL derive_bands.cpp)
target_include_directories(derive_bands PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(derive_bands PRIVATE solver records deps::fmt)

add_executable(fit EXCLUDE_FROM_ALL fit/main.cpp fit/boards.cpp fit/bot.cpp)
target_include_directories(fit PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(fit PRIVATE solver deps::cli11 deps::fmt)
