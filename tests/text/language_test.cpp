#include <catch_adapter.hpp>

#include "rules/error.hpp"
#include "support/speaking.hpp"
#include "text/boards.hpp"
#include "text/figures.hpp"

using namespace mines;
using namespace mines::text;

TEST_CASE("what fills a message stays text, whatever braces it holds") {
    CHECK(tr("{1} and {0}, {2}", "{1}", 7) == "7 and {1}, {2}");
    CHECK(Error("line {0}: {1}", 3, Message("no {0}", "board")).what() == std::string("line 3: no board"));
}

TEST_CASE("only one of a thing is singular") {
    CHECK(size_text({2, 2}, 1) == "2×2, 1 mine");
    CHECK(size_text({2, 2}, 2) == "2×2, 2 mines");
    CHECK(tr_plural("{0} game", "{0} games", 0) == "0 games");
}

TEST_CASE("Chinese comes from the catalogue, plurals and contexts too") {
    const testing::Speaking chinese(Language::Chinese);
    CHECK(level_text({30, 16}, 99) == "高级");
    CHECK(size_text({2, 2}, 1) == "2×2，1 颗雷");
    CHECK(size_text({9, 9}, 10) == "9×9，10 颗雷");
    CHECK(title_of(FirstClick::Safe) == "安全");
    CHECK(tr("in no catalogue") == "in no catalogue");
    CHECK(tr("").empty());
}

TEST_CASE("a locale's name gives its language") {
    for (const char* const locale : {"zh-CN", "zh_CN.UTF-8", "ZH", "zh-Hans"})
        CHECK(language_named(locale) == Language::Chinese);
    CHECK(language_named("en_GB.UTF-8") == Language::English);
    for (const char* const locale : {"", "C", "fr_FR", "zhx"}) CHECK_FALSE(language_named(locale));
}

TEST_CASE("a doubt never reads as a certainty") {
    CHECK(percent_text(0) == "0%");
    CHECK(percent_text(0.007) == "<1%");
    CHECK(percent_text(0.125) == "13%");
    CHECK(percent_text(0.996) == ">99%");
    CHECK(percent_text(1) == "100%");
    CHECK(percent_text(1.2) == "120%");
}
