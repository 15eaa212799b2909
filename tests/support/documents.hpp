#pragma once

#include "formats/document.hpp"
#include "formats/run_spec_json.hpp"
#include "formats/text_level.hpp"
#include "formats/tiled/tiled.hpp"

#include <burrowbound/error.hpp>

#include <stdexcept>

/// Writing and reading documents as strings, for the tests and the fuzzers.
namespace burrowbound::testing {

inline RunSpec spec_of(GameLevel level) {
    return std::make_shared<const GameLevel>(std::move(level));
}

inline RunSpec spec_of(Dungeon dungeon) {
    return std::make_shared<const Dungeon>(std::move(dungeon));
}

inline std::string as_text(const GameLevel& level) {
    std::string text;
    write_text_level(text, level);
    return text;
}

inline std::string as_json(const RunSpec& spec) {
    std::string text;
    write_source_json(text, spec.source);
    return text;
}

inline std::string as_json(const Replay& replay) {
    std::string text;
    write_replay_json(text, replay);
    return text;
}

template <class LevelOrDungeon>
std::string as_tiled(const LevelOrDungeon& thing) {
    std::string text;
    write_tiled(text, thing);
    return text;
}

template <class LevelOrDungeon>
LevelOrDungeon read_as(std::string_view bytes) {
    return *std::get<std::shared_ptr<const LevelOrDungeon>>(
        std::get<RunSpec>(read_document(bytes, "file")).source);
}

inline std::shared_ptr<const Replay> read_replay(std::string_view bytes) {
    return std::get<std::shared_ptr<const Replay>>(read_document(bytes, "file"));
}

/// The message, or nothing if the bytes are accepted.
inline std::string refusal_of(std::string_view bytes) {
    try {
        read_document(bytes, "file");
        return "";
    } catch (const InputError& error) {
        return error.what();
    }
}

/// Buttons that keep the hero on the move.
inline Input restless_input(int tick) {
    return Input::from_bits(Rng{static_cast<std::uint64_t>(tick / 6)}.below(128) & 0x7bU);
}

inline Replay record(const RunSpec& spec, int ticks) {
    Run run{spec};
    ReplayRecorder recorder{spec};
    for (int tick = 0; tick < ticks; ++tick) {
        run.step(restless_input(tick));
        recorder.add(restless_input(tick), run);
    }
    return recorder.replay();
}

inline std::optional<std::int64_t> first_difference(const std::shared_ptr<const Replay>& replay) {
    ReplayPlayer player{replay};
    for (Run run{replay->spec}; !player.finished(); player.check(run)) {
        run.step(player.next_input());
    }
    return player.first_difference();
}

inline void must_hold(bool condition, const char* promise) {
    if (!condition) throw std::logic_error{promise};
}

/// Large ones only slow a fuzzer down.
inline bool is_small(const RunSpec& spec) {
    constexpr int small = 400;
    if (const auto* options = spec.as<DungeonOptions>()) {
        return options->room_count() <= small && options->grid_side() <= small;
    }
    if (const auto* options = spec.as<LevelOptions>()) {
        return options->column_count() <= small && options->row_count() <= small;
    }
    const auto* const level = spec.as<std::shared_ptr<const GameLevel>>();
    return level == nullptr || (*level)->tiles.width() * (*level)->tiles.height() <= small * 20;
}

inline void check_accepted(const RunSpec& spec) {
    if (!is_small(spec)) return;
    const std::string json = as_json(spec);
    must_hold(as_json(std::get<RunSpec>(read_document(json, "json"))) == json, "JSON reads back");
    record(spec, 40);
}

inline void check_accepted(const std::shared_ptr<const Replay>& replay) {
    if (!is_small(replay->spec)) return;
    const std::string json = as_json(*replay);
    must_hold(as_json(*read_replay(json)) == json, "a replay reads back");
    first_difference(replay);
}

/// What must hold for any bytes at all: each document in them is refused with one line, or can be
/// played and written out again. Throws if not, and otherwise returns how many were accepted.
inline int check_any_bytes(std::string_view bytes) {
    int accepted = 0;
    for (DocumentReader reader{bytes, "file"}; !reader.done();) {
        Document document;
        try {
            document = reader.next();
        } catch (const InputError& error) {
            const std::string_view message = error.what();
            must_hold(message.starts_with("file: ") && message.find('\n') == std::string::npos,
                      "a refusal is one line that names the file");
            continue;
        }
        std::visit([](const auto& content) { check_accepted(content); }, document);
        ++accepted;
    }
    return accepted;
}

} // namespace burrowbound::testing
