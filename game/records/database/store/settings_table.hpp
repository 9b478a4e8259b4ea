#pragma once

#include "records/database/store/salvage.hpp"

namespace mines::store {

using SettingsByKey = std::map<std::string, std::string, std::less<>>;

inline void write_setting(Connection& connection, std::string_view key, std::string_view value) {
    connection.run("REPLACE INTO settings VALUES (?, ?)", key, value);
}

inline Salvaged<SettingsByKey> salvage_settings(Connection& connection) {
    Salvaged<SettingsByKey> settings;
    settings.damaged = !survives([&] {
        for (Statement row = connection.prepare("SELECT key, value FROM settings"); row.next_row();) {
            const std::string key(row.bytes());
            settings.value[key] = row.bytes();
        }
    });
    return settings;
}

}  // namespace mines::store
