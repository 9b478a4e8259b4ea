# How all code is compiled for the browser. The download's size comes first, except in the rules and the solver.
add_compile_options(-fwasm-exceptions -fexperimental-library -msimd128 -fno-rtti -flto)
add_link_options(-fwasm-exceptions)
set(CMAKE_CXX_FLAGS_RELEASE "-Oz -DNDEBUG")
add_compile_options(-include${PROJECT_SOURCE_DIR}/third_party/include/libcxx_adapter.hpp)
# Sizes have 32 bits here, and limits on input keep them within that.
add_compile_options(-Wno-shorten-64-to-32)
# Without these, fmt brings in all of C++'s locales, and code for types that are never printed.
add_compile_definitions(FMT_STATIC_THOUSANDS_SEPARATOR=0 FMT_USE_LONG_DOUBLE=0 FMT_USE_INT128=0)
