#include "engine/system/locale.hpp"

#include <catch_adapter.hpp>
#include <cstdlib>

namespace {

using Locales = std::vector<std::string>;

Locales locales_with(const char* language, const char* all, const char* messages, const char* lang) {
    setenv("LANGUAGE", language, 1);
    setenv("LC_ALL", all, 1);
    setenv("LC_MESSAGES", messages, 1);
    setenv("LANG", lang, 1);
    return engine::preferred_locales();
}

}  // namespace

TEST_CASE("the player's languages follow gettext's rules") {
    CHECK(locales_with("", "", "", "zh_CN.UTF-8") == Locales{"zh_CN.UTF-8"});
    CHECK(locales_with("", "", "de_DE", "zh_CN") == Locales{"de_DE"});
    CHECK(locales_with("", "en_GB", "de_DE", "zh_CN") == Locales{"en_GB"});
    CHECK(locales_with("fr::zh_CN:C:de", "en_GB", "", "") == Locales{"fr", "zh_CN"});
    CHECK(locales_with("zh_CN", "C", "", "zh_CN").empty());
    CHECK(locales_with("zh_CN", "", "", "").empty());
}
