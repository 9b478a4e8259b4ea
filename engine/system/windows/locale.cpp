#include "engine/system/locale.hpp"

#include <sstream>

#include "engine/system/windows/win32.hpp"

namespace engine {

// The display languages, such as "zh-CN". The region's formats have no say.
std::vector<std::string> preferred_locales() {
    ULONG count = 0;
    ULONG size = 0;
    GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, nullptr, &size);
    std::wstring list(size, L'\0');
    GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, list.data(), &size);
    std::istringstream names(win32::utf8_of(list));
    std::vector<std::string> locales;
    for (std::string name; std::getline(names, name, '\0') && !name.empty();) locales.push_back(name);
    return locales;
}

}  // namespace engine
