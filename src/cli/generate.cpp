#include "base/utf8_path.hpp"
#include "cli/commands.hpp"
#include "cli/streams.hpp"
#include "formats/document.hpp"
#include "formats/dungeon_json.hpp"
#include "formats/dungeon_text.hpp"
#include "formats/level_steps.hpp"
#include "formats/refuse.hpp"
#include "formats/stage_writer.hpp"
#include "options/options.hpp"

#include <burrowbound/level_maker.hpp>

namespace burrowbound::cli {
namespace {

constexpr std::int64_t max_map_files = 1'000'000;

void append_generated(std::string& out, const LevelOptions& options,
                      const GenerateRequest& request) {
    write_stage(out, generate_level(options), request.format, options.pack.hero().text);
}

void append_generated(std::string& out, const DungeonOptions& options,
                      const GenerateRequest& request) {
    write_stage(out, DungeonGenerator::generate(options), request.format, options.pack.hero().text,
                request.interiors ? DungeonDetail::Everything : DungeonDetail::AsNeeded);
}

void write_steps(Output& output, const DungeonOptions& options, Format format) {
    DungeonGenerator generator{options};
    for (int step = 1; !generator.done(); ++step) {
        generator.step();
        if (format == Format::Json) {
            write_step_json(output.text(), generator, step);
            output.text() += '\n';
        } else {
            write_step_text(output.text(), generator, step);
        }
        output.pass_on();
    }
}

void write_steps(Output& output, const LevelOptions& options, Format format) {
    const bool json = format == Format::Json;
    int step = 1;
    for (LevelMaker maker{options}; !maker.done(); ++step) {
        maker.step();
        json ? write_step_json(output.text(), maker, step)
             : write_step_text(output.text(), maker, step);
        output.pass_on();
    }
    (json ? write_last_step_json : write_last_step_text)(output.text(), generate_level(options),
                                                         step);
}

template <class Options>
void write_generated(Output& output, const Options& options, const GenerateRequest& request) {
    if (request.steps) return write_steps(output, options, request.format);
    const std::size_t begin = output.text().size();
    append_generated(output.text(), options, request);
    check_readable(std::string_view{output.text()}.substr(begin));
}

/// Takes over the options that a file's level or dungeon tells.
void take_after(LevelOptions& options, const RunSpec& spec) {
    const auto* const level = spec.as<SharedLevel>();
    if (level == nullptr) return;
    options.stage = (*level)->stage;
    options.width = (*level)->tiles.width();
    options.height = (*level)->tiles.height();
}

void take_after(DungeonOptions& options, const RunSpec& spec) {
    const auto* const dungeon = spec.as<SharedDungeon>();
    if (dungeon == nullptr) return;
    options.stage = (*dungeon)->stage;
    options.grid = (*dungeon)->grid;
    // The classroom rules may stop short of the rooms that were asked for.
    if (!options.raw) options.rooms = static_cast<int>((*dungeon)->rooms.size());
}

/// Whether generating can give every byte of a file again.
template <class Options>
bool can_be_made_again(std::string_view bytes, Options options) {
    const GenerateRequest request{.format = bytes.starts_with('{') ? Format::Json : Format::Ascii,
                                  .interiors = bytes.find(R"("rules":)") != bytes.npos};
    try {
        for (DocumentReader reader{bytes, ""}; !reader.done();) {
            const Document document = reader.next();
            const auto* const spec = std::get_if<RunSpec>(&document);
            if (spec == nullptr) return false;
            take_after(options, *spec);
            options.seed = seed_of(*spec).value_or(options.seed);
            std::string again = bytes.starts_with('\n') ? "\n" : "";
            append_generated(again, options, request);
            if (!bytes.starts_with(again)) return false;
            bytes.remove_prefix(again.size());
        }
    } catch (const InputError&) {
        return false;
    }
    return true;
}

/// An earlier output that has been edited still begins as ours do, so it is told by its content.
template <class Options>
void keep_if_edited(const std::filesystem::path& path, const Options& options) {
    constexpr std::uintmax_t most_edited_by_hand = 1U << 20U;
    std::error_code missing;
    if (!is_replaceable(path) || file_size(path, missing) > most_edited_by_hand) return;
    const std::string old = read_file(path);
    const bool playable = old.starts_with("seed ") || old.starts_with(R"({"version":)");
    if (!playable || old.find(level_steps_heading) != old.npos || can_be_made_again(old, options))
        return;
    report_error(program_name,
                 fmt::format("{} was edited, or made with other options; a copy of it is in {}",
                             to_utf8(path), to_utf8(write_backup(path, old))));
}

/// Tiled opens one map a file, so several go to NAME-1.tmj, NAME-2.tmj and so on.
std::filesystem::path map_file(const std::filesystem::path& named, std::int64_t index,
                               std::int64_t count) {
    if (count == 1) return named;
    std::filesystem::path path = named;
    path.replace_filename(named.stem()) += fmt::format("-{}", index + 1);
    return path += named.extension();
}

template <class Options>
void write_map_files(Options options, const GenerateRequest& request, OutputKind kind) {
    const Seed first = options.seed;
    const std::filesystem::path named = path_from_utf8(*request.output);
    if (request.count > max_map_files) {
        refuse("each map gets a file, so --count is at most {} here", max_map_files);
    }
    for (std::int64_t i = 0; i < request.count; ++i) {
        check_output(map_file(named, i, request.count), kind, request.format);
    }
    for (std::int64_t i = 0; i < request.count; ++i) {
        const std::filesystem::path path = map_file(named, i, request.count);
        options.seed = first.plus(i);
        Output output{to_utf8(path)};
        write_generated(output, options, request);
        if (i == 0) put_sheets_beside(path, game_of(options));
        output.finish();
    }
}

template <class Options>
int generate_each(Options options, const GenerateRequest& request, OutputKind kind) {
    if (request.steps && is_tiled(request.format)) {
        refuse("--steps prints ascii or json, not a map");
    }
    if (request.output && *request.output != standard_stream) {
        const std::filesystem::path path = path_from_utf8(*request.output);
        if (is_tiled(request.format) && is_replaceable(path)) {
            write_map_files(options, request, kind);
            return exit_success;
        }
        check_output(path, kind, request.format);
        keep_if_edited(path, options);
        if (request.format == Format::Ascii && format_named_by(path) == Format::Json) {
            report_error(program_name, *request.output + " gets plain text, as --format asks");
        }
    }
    if (request.format == Format::Tmx && request.count > 1)
        refuse("a TMX file holds one map; give -o NAME.tmx");
    const Seed first = options.seed;
    Output output{request.output};
    for (std::int64_t i = 0; i < request.count; ++i) {
        if (i > 0 && request.format == Format::Ascii) output.text() += '\n';
        options.seed = first.plus(i);
        write_generated(output, options, request);
        output.pass_on();
    }
    output.finish();
    if (is_tiled(request.format)) {
        report_error(program_name, "with -o FILE.tmj, the map's sheets are written beside it");
    }
    return exit_success;
}

} // namespace

int generate(DungeonOptions options, const GenerateRequest& request) {
    options.validate();
    if (request.interiors && request.format == Format::Ascii) {
        refuse("--interiors needs --format json, tmj or tmx");
    }
    if (request.steps && options.room_count() > max_rooms_with_steps) {
        refuse("--steps prints whole snapshots, so it takes at most {} rooms, not {}",
               max_rooms_with_steps, options.room_count());
    }
    return generate_each(std::move(options), request, OutputKind::Dungeon);
}

int generate(LevelOptions options, const GenerateRequest& request) {
    options.validate();
    return generate_each(std::move(options), request, OutputKind::Level);
}

int generate(AdventureOptions options, std::optional<int> only_stage,
             const GenerateRequest& request) {
    options.validate();
    const int last = only_stage.value_or(RunSpec{options}.last_stage());
    const Seed first = options.seed;
    Output output{std::nullopt};
    for (std::int64_t i = 0; i < request.count; ++i) {
        options.seed = first.plus(i);
        for (int number = only_stage.value_or(1); number <= last; ++number) {
            write_adventure_stage(output.text(), options, number, request.format);
            if (request.format == Format::Ascii) output.text() += '\n';
            output.pass_on();
        }
    }
    output.finish();
    return exit_success;
}

} // namespace burrowbound::cli
