// By gettext's rules, except that the locale need not be installed.
#include "engine/system/locale.hpp"

#include <cstdlib>
#include <sstream>

namespace engine {
namespace {

std::string locale_of_messages() {
    for (const char* const name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        const char* const value = std::getenv(name);
        if (value != nullptr && *value != '\0') return value;
    }
    return "C";
}

}  // namespace

std::vector<std::string> preferred_locales() {
    const std::string locale = locale_of_messages();
    if (locale == "C" || locale == "POSIX")
        return {};  // These ask for no translation, whatever LANGUAGE says.

    const char* const list = std::getenv("LANGUAGE");
    std::istringstream names(list != nullptr && *list != '\0' ? list : locale);
    std::vector<std::string> locales;
    for (std::string name; std::getline(names, name, ':');) {
        if (name == "C" || name == "POSIX") break;
        if (!name.empty()) locales.push_back(name);
    }
    return locales;
}

}  // namespace engine
