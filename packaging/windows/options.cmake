# Every program is one file, and has the stack that Linux would give it, in each thread.
add_link_options(-static -Wl,--stack,0x800000)
enable_language(RC)
# GCC 12's own semaphore can miss its wake-up here, and hang a thread that is asked to stop.
add_compile_definitions(_GLIBCXX_USE_POSIX_SEMAPHORE=1)
