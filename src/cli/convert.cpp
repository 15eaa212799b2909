#include "base/enum_names.hpp"
#include "base/utf8_path.hpp"
#include "cli/commands.hpp"
#include "cli/streams.hpp"
#include "formats/refuse.hpp"
#include "formats/stage_writer.hpp"
#include "options/options.hpp"

namespace burrowbound::cli {
namespace {

std::optional<RunSpec> stage_in(std::string_view bytes, const std::string& name,
                                ReadOptions options) {
    options.note = ReadOptions{}.note;
    try {
        const Document document = read_document(bytes, name, options);
        const auto* const spec = std::get_if<RunSpec>(&document);
        return spec ? std::optional{*spec} : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// A level that is already there may be the last conversion or someone's work, so it is kept.
void make_way(const std::filesystem::path& path, const std::string& text, OutputKind kind,
              Format format) {
    std::error_code missing;
    const std::string old = is_regular_file(path, missing) ? read_file(path) : "";
    if (!stage_in(old, to_utf8(path), reading_files({}))) return check_output(path, kind, format);
    if (old == text) return;
    report_error(program_name, fmt::format("a copy of the old {} is in {}", to_utf8(path),
                                           to_utf8(write_backup(path, old))));
}

/// What the other formats lose is found by reading them back.
void report_losses(const RunSpec& spec, const std::string& text, Format format) {
    const auto* const level = spec.as<SharedLevel>();
    const std::optional<RunSpec> again = stage_in(text, "", {});
    if (!again || (level && **level != **again->as<SharedLevel>())) {
        report_error(program_name,
                     fmt::format("{} does not hold all of it; JSON would", enum_name(format)));
    }
    if (again && again->hero != spec.hero) {
        report_error(program_name, fmt::format("{} names no hero; play and check it with --hero {}",
                                               enum_name(format), spec.hero.name));
    }
}

Format format_for_file(const ConvertRequest& request) {
    const std::optional<Format> named = format_named_by(path_from_utf8(request.output));
    if (!request.format) {
        if (named) return *named;
        refuse("{}: end the name in .txt, .json, .tmj or .tmx, or give --format", request.output);
    }
    if (named && named != request.format && named != Format::Json)
        refuse("{}: the name promises another format than --format asks for", request.output);
    return *request.format;
}

} // namespace

int convert(const ConvertRequest& request) {
    const std::filesystem::path path = path_from_utf8(request.output);
    const bool to_file = request.output != standard_stream;
    const Format format =
        to_file ? format_for_file(request) : request.format.value_or(Format::Ascii);
    if (to_file && same_file(path, path_from_utf8(request.file)))
        refuse("{}: that is the file being converted", request.output);

    const ReadOptions options = reading_files(request.reading);
    const Document document =
        read_document(read_input(request.file), input_name(request.file), options);
    const auto* const spec = std::get_if<RunSpec>(&document);
    if (!spec)
        refuse("{}: this is a replay, and only a level or a dungeon can be converted",
               input_name(request.file));
    const Stage stage = spec->stage(spec->first_stage());
    std::string text;
    write_stage(text, stage, format, spec->hero.name);
    check_readable(text);

    const auto* const level = std::get_if<SharedLevel>(&stage);
    if (to_file) make_way(path, text, level ? OutputKind::Level : OutputKind::Dungeon, format);
    Output output{request.output};
    output.text() = text;
    if (to_file && is_tiled(format)) put_sheets_beside(path, game_of(*spec));
    output.finish();
    if (format != Format::Json) report_losses(*spec, text, format);
    return exit_success;
}

} // namespace burrowbound::cli
