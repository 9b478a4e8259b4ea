# Every program is one file, and has the stack that Linux would give it, in each thread.
add_link_options(-static -Wl,--stack,0x800000)
enable_language(RC)
# GCC 15 sees this in the parts of a std::variant that are not in use.
add_compile_options(-Wno-maybe-uninitialized)
