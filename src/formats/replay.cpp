#include "formats/replay.hpp"

#include "base/text.hpp"
#include "formats/base64.hpp"
#include "formats/files.hpp"
#include "formats/json_text.hpp"
#include "formats/outputs.hpp"
#include "formats/refuse.hpp"
#include "formats/run_spec_json.hpp"
#include "formats/storage/migration.hpp"

namespace burrowbound {
namespace {

constexpr int replay_version = 2;

/// What a run depends on besides the classic rules and what its replay holds, or nothing. A
/// built-in pack is only named, so its fingerprint stands for it.
std::string adventure_edition(const RunSpec& spec) {
    const Pack* const pack = spec.pack();
    if (pack && *pack != Pack{} && Pack::built_in(pack->name()) == *pack)
        return fmt::format("{}-{:016x}", adventure_rules_version, pack->fingerprint());
    const bool adventurous = spec.as<AdventureOptions>() || spec.hero.hearts;
    return adventurous ? std::to_string(adventure_rules_version) : "";
}

void require_same(std::string_view what, const std::string& recorded, const std::string& ours) {
    if (recorded == ours) return;
    refuse("this replay was recorded under {} (version {}), and would drift under this release's "
           "(version {}); play it with the release that recorded it",
           what, recorded, ours);
}

std::uint64_t hash_enemies(const auto& enemies, std::uint64_t hash) {
    // Summed, since the order in which a world lists them cannot be seen.
    for (const auto& enemy : enemies) hash += hash_fields(enemy.position);
    return hash;
}

/// Only what a player can see, so that a new member of the state spoils no replay.
std::uint64_t running_hash(std::uint64_t before, Input input, const Run& run) {
    const std::array counters{run.tally().stage, run.inventory().health, run.score()};
    const std::uint64_t hash = hash_fields(counters, hash_fields(input, before));
    if (const auto* floor = std::get_if<dungeon::World>(&run.world())) {
        return hash_fields(floor->hero().position, hash_enemies(floor->live().room.enemies, hash));
    }
    const auto& level = std::get<platformer::World>(run.world());
    return hash_fields(level.hero().position, hash_enemies(level.enemies(), hash));
}

std::uint16_t check_of(std::uint64_t hash) {
    return static_cast<std::uint16_t>(hash >> (64U - ReplayTick::check_bits));
}

void append_held_buttons(std::string& out, const std::vector<ReplayTick>& ticks) {
    out += '[';
    for (auto first = ticks.begin(); first != ticks.end();) {
        const auto last = std::find_if(first, ticks.end(),
                                       [&](ReplayTick tick) { return tick.input != first->input; });
        append_short(out, FMT_COMPILE("{},{}{}"), first->input.bits, last - first,
                     last == ticks.end() ? "" : ",");
        first = last;
    }
    out += ']';
}

std::vector<ReplayTick> read_replay_ticks(JsonField json) {
    const std::int64_t count = json["ticks"].whole(0, max_file_bytes);
    const std::string& checks = json["checks"].text();
    if (std::ssize(checks) != 2 * count) json["checks"].fail("must have two characters a tick");

    const JsonField inputs = json["inputs"];
    const auto refuse_total = [&](std::string_view than) {
        inputs.fail(fmt::format("holds {} than the replay's {} ticks", than, count));
    };
    std::vector<ReplayTick> ticks;
    for (std::size_t i = 0; i < inputs.size(); i += 2) {
        const Input input = Input::from_bits(inputs.at(i).integer(0, Input::all_bits));
        if ((input.bits & ~Input::all_bits) != 0) inputs.at(i).fail("holds an unknown button");
        const std::int64_t held = inputs.at(i + 1).whole(1, max_file_bytes);
        if (std::ssize(ticks) + held > count) refuse_total("more");
        ticks.resize(ticks.size() + held, {input});
    }
    if (std::ssize(ticks) != count) refuse_total("fewer");

    for (std::size_t i = 0; i < ticks.size(); ++i) {
        const int high = base64_value(checks[2 * i]);
        const int low = base64_value(checks[2 * i + 1]);
        if (high < 0 || low < 0) json["checks"].fail("must be base64 digits");
        ticks[i].check = static_cast<std::uint16_t>(high * std::ssize(base64_digits) + low);
    }
    return ticks;
}

} // namespace

void write_replay_json(std::string& out, const Replay& replay) {
    out += fmt::format(R"({{"version":{},"kind":"replay","rules":{},"ticks":{},)",
                       replay.checked ? replay_version : 1, rules_version, replay.ticks.size());
    if (const std::string edition = adventure_edition(replay.spec); !edition.empty())
        out += fmt::format(R"("adventure":"{}",)", edition);
    write_run_spec_json(out, replay.spec, PackName::Bare);
    out += R"(,"inputs":)";
    append_held_buttons(out, replay.ticks);
    out += R"(,"checks":")";
    for (const ReplayTick tick : replay.ticks) {
        out += base64_digits[tick.check / base64_digits.size()];
        out += base64_digits[tick.check % base64_digits.size()];
    }
    out += fmt::format(R"(","hash":"{}"}})", replay.hash);
}

Replay read_replay_json(JsonField json) {
    const int version = readable_version(json, replay_version);
    require_same("other rules", std::to_string(json["rules"].integer()),
                 std::to_string(rules_version));
    const auto hash = whole_number<std::uint64_t>(json["hash"].text());
    if (!hash) json["hash"].fail("must be a 64-bit decimal number");
    Replay replay{read_run_spec_json(json), read_replay_ticks(json), *hash};
    if (const auto edition = json.find("adventure"))
        require_same("another adventure", edition->text(), adventure_edition(replay.spec));
    migrate(replay, version);
    return replay;
}

void ReplayRecorder::add(Input input, const Run& run) {
    replay_.hash = running_hash(replay_.hash, input, run);
    replay_.ticks.push_back({input, check_of(replay_.hash)});
}

void ReplayRecorder::save(const std::filesystem::path& path) const {
    std::string text;
    write_replay_json(text, replay_);
    text += '\n';
    check_readable(text);
    replace_file(path, text);
}

bool ReplayPlayer::check(const Run& run) {
    const ReplayTick tick = replay_->ticks[played_++];
    if (!replay_->checked) return true;
    hash_ = running_hash(hash_, tick.input, run);
    const bool agrees = tick.check == check_of(hash_) && (!finished() || hash_ == replay_->hash);
    if (!agrees && !first_difference_) first_difference_ = played_;
    return !first_difference_;
}

} // namespace burrowbound
