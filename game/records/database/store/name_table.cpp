#include "records/database/store/name_table.hpp"

#include "records/database/store/columns.hpp"
#include "records/database/store/schema.hpp"

namespace mines::store {

void write_claim(Connection& connection, std::string_view name, bool is_users, Timestamp now) {
    connection.run(
        "INSERT INTO names VALUES (?1, ?2, ?3) "
        "ON CONFLICT (name) DO UPDATE SET is_users = ?2, saved_at = max(?3, saved_at + 1)",
        name, is_users, now.time_since_epoch().count());
}

void merge_claims(Connection& connection, const Claims& claims) {
    for (const auto& [name, claim] : claims) {
        connection.run(
            "INSERT INTO names VALUES (?1, ?2, ?3) "
            "ON CONFLICT (name) DO UPDATE SET is_users = ?2, saved_at = ?3 WHERE saved_at < ?3",
            name, claim.is_users, claim.saved_at);
    }
}

Salvaged<Claims> salvage_claims(Connection& connection) {
    Salvaged<Claims> claims;
    if (is_version_1(connection)) return claims;
    const bool is_whole = survives([&] {
        Statement rows = connection.prepare("SELECT name, is_users, saved_at FROM names");
        claims.damaged = read_rows(rows, [&](Statement& row) {
            claims.value.insert({read_name(row), Claim{row.number<bool>(), row.number<std::int64_t>()}});
        });
    });
    claims.damaged += !is_whole;
    return claims;
}

bool is_users(const Origin& origin, const Claims& claims) {
    if (origin.import_id == 0) return true;
    const auto found = claims.find(origin.player);
    return found != claims.end() && found->second.is_users;
}

}  // namespace mines::store
