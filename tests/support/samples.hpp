// Tests that need the outside samples, whose folder MINESWEEPER_SAMPLES names:
//
//     SAMPLES_TEST_CASE("what holds", "[any more tags]") { read(samples / "files"); }
//
// ctest lists a suite's as NAME_samples, and shows that as skipped when the variable is not set.
#pragma once

#include <catch_adapter.hpp>
#include <cstdlib>
#include <filesystem>

#define SAMPLES_TEST_CASE(name, tags) \
    SAMPLES_TEST_CASE_WITH(INTERNAL_CATCH_UNIQUE_NAME(with_samples), name, tags)

#define SAMPLES_TEST_CASE_WITH(body, name, tags)                                  \
    static void body(const std::filesystem::path& samples);                       \
    TEST_CASE(name, "[samples]" tags) {                                           \
        const char* const folder = std::getenv("MINESWEEPER_SAMPLES");            \
        if (folder == nullptr || *folder == 0) SKIP("needs MINESWEEPER_SAMPLES"); \
        body(std::filesystem::absolute(folder));                                  \
    }                                                                             \
    static void body(const std::filesystem::path& samples)
