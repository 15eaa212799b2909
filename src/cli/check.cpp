#include "base/lines.hpp"
#include "base/utf8_path.hpp"
#include "bot/platformer/win_measures.hpp"
#include "bot/run_pilot.hpp"
#include "cli/commands.hpp"
#include "cli/measures.hpp"
#include "cli/streams.hpp"
#include "formats/document.hpp"
#include "formats/json_text.hpp"
#include "formats/names.hpp"
#include "formats/refuse.hpp"
#include "formats/text_level.hpp"
#include "options/options.hpp"

#include <chrono>

namespace burrowbound::cli {
namespace {

struct Finding {
    const std::string& file;
    /// Given only in a file that holds several levels.
    std::optional<int> line;
    const Run& run;
    const bot::Proof& proof;
    double milliseconds;
    std::optional<bot::WinMeasures> measures;

    bool proven() const { return proof.verdict == bot::Verdict::Proven; }
    /// The hero may be above the top row.
    Point stuck_at() const { return {proof.stuck_at.x, std::max(0, proof.stuck_at.y)}; }
    /// A failed attempt has ticks too, but they are not a time to finish.
    std::int64_t ticks() const { return proven() ? std::ssize(proof.inputs) : 0; }
};

struct LevelEnd {
    std::string_view name;
    Point cell;
    bool guessed;
};

std::vector<LevelEnd> ends_of(const GameLevel* level) {
    if (level == nullptr) return {};
    const auto end = [&](ObjectType type, bool guessed) {
        const Point cell = std::ranges::find(level->objects, type, &LevelObject::type)->cell;
        return LevelEnd{name_in_files(type), cell, guessed};
    };
    return {end(ObjectType::Start, level->guessed.start),
            end(ObjectType::Flag, level->guessed.flag)};
}

std::string finding_json(const Finding& finding) {
    const GameLevel* const level = level_in(finding.run);
    std::string text = R"({"file":)" + json_string(finding.file);
    if (finding.line) text += fmt::format(R"(,"line":{})", *finding.line);
    text += fmt::format(R"(,"kind":"{}")", level ? "level" : "dungeon");
    if (const auto seed = seed_of(finding.run.spec())) {
        text += R"(,"seed":)" + json_string(seed->text());
    }
    if (level && !level->title.empty()) text += R"(,"title":)" + json_string(level->title);
    text += fmt::format(R"(,"verdict":"{}","ticks":{},"widest_gap":{},"milliseconds":{:.3f})",
                        name(finding.proof.verdict), finding.ticks(),
                        level ? widest(gap_widths(*level)) : 0, finding.milliseconds);
    for (const auto& [name, cell, guessed] : ends_of(level)) {
        text +=
            fmt::format(R"(,"{}":{{"x":{},"y":{},"guessed":{}}})", name, cell.x, cell.y, guessed);
    }
    if (const auto& won = finding.measures) {
        text +=
            fmt::format(R"(,"jumps":{},"slack":{},"path":{})", won->jumps, won->slack, won->path);
    }
    if (!finding.proven()) {
        const Point stuck = finding.stuck_at();
        text += fmt::format(R"(,"stuck_at":{{"x":{},"y":{}}},"reason":{})", stuck.x, stuck.y,
                            json_string(phrase(finding.proof.reason)));
    }
    return text + "}\n";
}

/// The level around a cell, with arrows at its row and column.
std::string excerpt_around(const GameLevel& level, Point cell) {
    constexpr Point reach{20, 8};
    cell = {std::clamp(cell.x, 0, level.tiles.width() - 1),
            std::clamp(cell.y, 0, level.tiles.height() - 1)};
    std::string whole;
    write_text_level(whole, level);
    std::string_view rows = whole;
    take_line(rows);
    const int left = std::max(cell.x - reach.x, 0);
    std::string excerpt;
    for (int y = 0; y <= cell.y + reach.y && !rows.empty(); ++y) {
        const std::string_view row = take_line(rows).substr(left, 2 * reach.x + 1);
        if (y >= cell.y - reach.y)
            excerpt += fmt::format("  {} {}\n", y == cell.y ? '>' : ' ', row);
    }
    return excerpt + std::string(cell.x - left + 4, ' ') + "^\n";
}

std::string finding_text(const Finding& finding, bool with_excerpt) {
    const GameLevel* const level = level_in(finding.run);
    std::string text = input_name(finding.file);
    if (finding.line) text += fmt::format(":{}", *finding.line);
    if (level && !level->title.empty()) text += fmt::format(" \"{}\"", level->title);
    if (const auto seed = seed_of(finding.run.spec())) {
        text += fmt::format(" (seed {})", seed->text());
    }
    text += fmt::format(": {}", name(finding.proof.verdict));
    const Point stuck = finding.stuck_at();
    if (finding.proven()) {
        text +=
            fmt::format(" in {} ticks ({:.1f} s)", finding.ticks(), seconds_of(finding.ticks()));
    } else if (level) {
        text += fmt::format(": {}; the hero gets as far as column {}, row {}",
                            phrase(finding.proof.reason), stuck.x, stuck.y);
    } else {
        text += fmt::format(": {}; the hero gets as far as the room at ({}, {})",
                            phrase(finding.proof.reason), stuck.x, stuck.y);
    }
    if (level) text += fmt::format("; widest gap {}", widest(gap_widths(*level)));
    if (const auto& won = finding.measures) {
        text += fmt::format("; jumps {}; path {} px; slack {}", won->jumps, won->path, won->slack);
        if (const auto cell = won->tightest) {
            text += fmt::format(" at column {}, row {}", cell->x, std::max(cell->y, 0));
        }
    }
    for (const auto& [name, cell, guessed] : ends_of(level)) {
        if (guessed) text += fmt::format("; {} guessed at column {}, row {}", name, cell.x, cell.y);
    }
    text += '\n';
    if (level && !finding.proven() && with_excerpt) text += excerpt_around(*level, stuck);
    return text;
}

void record_inputs(const RunSpec& spec, std::span<const Input> inputs, const std::string& file) {
    Run run{spec};
    ReplayRecorder recorder{spec};
    for (const Input input : inputs) {
        run.step(input);
        recorder.add(input, run);
    }
    recorder.save(path_from_utf8(file));
}

class Checker {
public:
    explicit Checker(const CheckRequest& request) : request_{request} {}

    int status() const { return status_; }

    void check_file(const std::string& file) {
        OpenFile opened;
        std::optional<DocumentReader> reader;
        carrying_on([&] {
            if (file != standard_stream) opened = open_to_read(path_from_utf8(file));
            reader.emplace(opened ? opened.get() : stdin, input_name(file));
        });
        while (reader && !reader->done()) {
            RunSpec spec;
            if (carrying_on([&] { spec = next_spec(*reader, file); })) judge(spec, file, *reader);
        }
    }

private:
    /// A bad file is reported, and does not keep the others from being checked.
    template <class Read>
    bool carrying_on(Read read) {
        try {
            read();
            return true;
        } catch (const InputError& error) {
            report_error(program_name, error.what());
            status_ = exit_bad_input;
            return false;
        }
    }

    RunSpec next_spec(DocumentReader& reader, const std::string& file) const {
        const Document document = reader.next(request_.pack);
        if (const auto* spec = std::get_if<RunSpec>(&document))
            return played_by(*spec, request_.hero);
        refuse("{}: this is a replay; verify it with 'burrowgen replay'", input_name(file));
    }

    void judge(const RunSpec& spec, const std::string& file, const DocumentReader& reader) {
        if (request_.record && reader.several()) {
            refuse("--record takes one level or dungeon, and {} holds several", input_name(file));
        }
        const auto began = std::chrono::steady_clock::now();
        const auto [run, proof] = bot::prove_first_stage(spec, request_.walk);
        const std::chrono::duration<double, std::milli> took =
            std::chrono::steady_clock::now() - began;

        const auto line = reader.several() ? std::optional{reader.line()} : std::nullopt;
        Finding finding{file, line, run, proof, took.count()};
        const auto* const level = std::get_if<platformer::World>(&run.world());
        if (request_.measure && level != nullptr && finding.proven()) {
            finding.measures = bot::measure_win(*level, proof.inputs);
        }
        const bool alone = request_.files.size() == 1 && !reader.several();
        print(request_.format == Format::Json ? finding_json(finding)
                                              : finding_text(finding, alone));
        if (!finding.proven()) status_ = std::max(status_, exit_negative_verdict);
        if (request_.record) record_inputs(spec, proof.inputs, *request_.record);
    }

    const CheckRequest& request_;
    int status_ = exit_success;
};

} // namespace

int check(const CheckRequest& request) {
    if (request.record && request.files.size() > 1) {
        refuse("--record takes one file to check, not {}", request.files.size());
    }
    if (request.record == standard_stream) refuse("--record needs the name of a file, not -");
    if (request.record) check_output(path_from_utf8(*request.record), OutputKind::Replay);
    Checker checker{request};
    for (const std::string& file : request.files) checker.check_file(file);
    return checker.status();
}

} // namespace burrowbound::cli
