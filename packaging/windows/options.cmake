# Every program is one file, and has the stack that Linux would give it, in each thread.
add_link_options(-static -Wl,--stack,0x800000)
enable_language(RC)
