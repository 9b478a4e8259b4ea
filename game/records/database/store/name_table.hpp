// Which of the players' names are the user's.
#pragma once

#include "records/database/games.hpp"
#include "records/database/store/salvage.hpp"

namespace mines::store {

struct Claim {
    bool is_users = false;
    std::int64_t saved_at = 0;
};
using Claims = std::map<std::string, Claim, std::less<>>;

// Replaces the claim to that name, whatever the clock says.
void write_claim(Connection& connection, std::string_view name, bool is_users, Timestamp now);
// The later word on each name stands.
void merge_claims(Connection& connection, const Claims& claims);
Salvaged<Claims> salvage_claims(Connection& connection);

bool is_users(const Origin& origin, const Claims& claims);

}  // namespace mines::store
