#include "engine/system/locks.hpp"

#include <catch_adapter.hpp>
#include <future>

#include "support/scratch_folder.hpp"

using engine::Sharing;
using mines::testing::ScratchFolder;

TEST_CASE("a slot has one holder at a time, by any path to its folder") {
    const ScratchFolder folder;
    const ScratchFolder other;
    auto held = engine::try_lock_slot(folder.path(), 7);
    REQUIRE(held);
    CHECK_FALSE(engine::try_lock_slot(folder.path() / ".." / folder.path().filename(), 7));
    CHECK(engine::try_lock_slot(folder.path(), 8));
    CHECK(engine::try_lock_slot(other.path(), 7));
    CHECK_FALSE(engine::try_lock_slot(folder.path() / "missing", 7));
    held.reset();
    CHECK(engine::try_lock_slot(folder.path(), 7));
}

TEST_CASE("a folder is shared, unless either side excludes the other", "[threads]") {
    const ScratchFolder folder;
    const Sharing first = GENERATE(Sharing::Shared, Sharing::Exclusive);
    const Sharing second = GENERATE(Sharing::Shared, Sharing::Exclusive);
    auto held = engine::lock_folder(folder.path(), first);
    REQUIRE(held);
    auto taken =
        std::async(std::launch::async, [&] { return engine::lock_folder(folder.path(), second) != nullptr; });
    const bool both_share = first == Sharing::Shared && second == Sharing::Shared;
    const std::chrono::milliseconds patience(both_share ? 30'000 : 30);
    CHECK((taken.wait_for(patience) == std::future_status::ready) == both_share);
    held.reset();
    CHECK(taken.get());
}
