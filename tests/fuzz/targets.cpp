// One libFuzzer target for each parser, chosen by FUZZ_PARSER: "code", "blob", "text" or a file extension.
// A parser may throw Error. What it accepts must play back, and must survive being written and read again.
#include <cstdlib>

#include "records/database/store/blobs.hpp"
#include "records/formats/files.hpp"
#include "records/formats/share_code.hpp"
#include "records/formats/writers.hpp"
#include "rules/error.hpp"
#include "rules/score.hpp"

namespace mines {
namespace {

void require(bool holds) {
    if (!holds) std::abort();
}

template <class Parse, class Check>
void if_accepted(Parse parse, Check check) {
    std::optional<decltype(parse())> parsed;
    try {
        parsed = parse();
    } catch (const Error& error) {
        require(std::string_view(error.what()).find_first_of("\n\r\x1b") == std::string_view::npos);
    }
    if (parsed) check(*parsed);
}

bool in_time_order(const Recording& recording) {
    return std::ranges::is_sorted(recording.events, {}, &InputEvent::at);
}

void check_replay(const ReplayFile& replay) {
    const Play before = play_back(replay.recording);
    const Play after = play_back(std::get<ReplayFile>(parse_file(".rawvf", to_rawvf(replay))).recording);
    require(std::ranges::equal(before.game().covers(), after.game().covers()));
    if (in_time_order(replay.recording)) require(score_of(before).time == after.time());

    const Grid grid = replay.recording.layout.grid();
    if (std::max(grid.width, grid.height) > 255) return;
    const Play as_evf = play_back(std::get<ReplayFile>(parse_file(".evf", to_evf(replay))).recording);
    require(before.game().position() == as_evf.game().position());
    if (in_time_order(replay.recording)) require(before.time() == as_evf.time());
}

void check_file(const GameFile& file) {
    if (const auto* const replay = std::get_if<ReplayFile>(&file)) {
        require(in_time_order(replay->recording));
        return check_replay(*replay);
    }
    const Position position = position_in(file);
    require(position_in(parse_file(".mine", to_mine(position))) == position);
}

// The fuzzer cannot guess check characters, so this makes a code that passes from any bytes.
std::string code_from(std::string_view bytes) {
    constexpr std::string_view alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    std::string code = "MS1-";
    int check = 1;
    for (const char byte : bytes) {
        code += alphabet[byte & 31];
        check = (check * 37 + (byte & 31)) % 33'554'393;
    }
    for (int shift = 20; shift >= 0; shift -= 5) code += alphabet[check >> shift & 31];
    return code;
}

void fuzz_code(std::string_view text) {
    if_accepted([&] { return parse_share_code(text); },
                [](const SharedBoard& board) { require(parse_share_code(to_share_code(board)) == board); });
}

void fuzz_blob(std::string_view bytes) {
    if_accepted([&] { return store::unsealed(bytes); },
                [&](std::string_view body) { require(store::sealed(std::string(body)) == bytes); });
    if_accepted([&] { return store::decode_recording(bytes, {.grid = {4, 3}, .mines = 2}); },
                [](const Recording& recording) {
                    if (!recording.layout.empty()) check_replay({recording});
                });
}

void fuzz(std::string_view parser, std::string_view bytes) {
    if (parser == "code") {
        fuzz_code(bytes);
        fuzz_code(code_from(bytes));
    } else if (parser == "blob") {
        fuzz_blob(bytes);
    } else if (parser == "text") {
        if_accepted([&] { return parse_text(bytes); }, check_file);
    } else {
        const std::string extension = "." + std::string(parser);
        require(is_openable("a" + extension));
        if_accepted([&] { return parse_file(extension, bytes); }, check_file);
        if_accepted([&] { return parse_file("", bytes); }, check_file);
    }
}

}  // namespace
}  // namespace mines

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const char* const parser = std::getenv("FUZZ_PARSER");
    mines::require(parser != nullptr);
    mines::fuzz(parser, {reinterpret_cast<const char*>(data), size});
    return 0;
}
