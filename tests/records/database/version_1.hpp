#pragma once

namespace mines::testing {

// Players have files like this one. Never edit it: later versions must go on opening and merging it.
inline constexpr const char* version_1 = R"(
PRAGMA application_id = 1298755173;
PRAGMA user_version = 1;
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT) WITHOUT ROWID;
CREATE TABLE games (
  width INT, height INT, mines INT, mode INT, first_click INT, grade INT, seed INT,
  finished_at INT, id INT, labels INT, status INT, time_ms INT, bbbv INT, bbbv_solved INT,
  openings INT, islands INT, left_clicks INT, right_clicks INT, chords INT, no_flag INT,
  PRIMARY KEY (width, height, mines, mode, finished_at, id)) WITHOUT ROWID;
CREATE TABLE recordings (id INTEGER PRIMARY KEY, recording BLOB);
CREATE TABLE unfinished (
  width INT, height INT, mines INT, mode INT, first_click INT, grade INT, seed INT,
  slot INTEGER PRIMARY KEY, saved_at INT, revision INT, labels INT, elapsed_ms INT);
CREATE TABLE unfinished_parts (slot INT, part INT, bytes BLOB, PRIMARY KEY (slot, part));
CREATE TABLE drills (
  id INTEGER PRIMARY KEY, pattern INT, focus INT, time_lost_ms INT, lost_game INT, streak INT, due INT,
  attempts INT, misses INT, width INT, height INT, mines INT, tiles BLOB);
INSERT INTO settings VALUES ('theme', 'dark');
INSERT INTO games VALUES (3, 3, 2, 1, 1, 2, -1, 1800000000123, 77, 36, 2, 1620, 5, 4, 3, 1, 6, 7, 8, 1);
INSERT INTO recordings VALUES (77, x'06100080800a501080af01555481c8011613821e0000fa6d97b9');
INSERT INTO unfinished VALUES (3, 3, 2, 2, 0, -1, 42, 9, 1800000000456, 5, 1, 800);
INSERT INTO unfinished_parts VALUES (9, 0, x'0610008080c5bedd79'), (9, 1, x'0a501080af015554a4af9c62');
INSERT INTO drills VALUES (-3014484339919896832, 3, 4, 2500, 0, 2, 1800000000, 5, 3, 3, 2, 2, x'0102010a0a0abdad1fa1');
)";

}  // namespace mines::testing
