#include "formats/outputs.hpp"

#include "base/text.hpp"
#include "base/utf8_path.hpp"
#include "formats/dungeon_text.hpp"
#include "formats/files.hpp"
#include "formats/json.hpp"
#include "formats/level_steps.hpp"
#include "formats/refuse.hpp"

#include <algorithm>
#include <array>

namespace burrowbound {
namespace {

constexpr std::array output_names{"a generated level", "a generated dungeon", "a replay",
                                  "a PNG picture", "a plot"};
constexpr std::array output_extensions{".txt, .json, .tmj or .tmx", ".txt, .json, .tmj or .tmx",
                                       ".replay", ".png", ".svg"};

/// Formats that we never write.
constexpr auto foreign_extensions = std::to_array<std::string_view>(
    {".7z",  ".avif", ".bmp", ".bz2",  ".csv",  ".doc",  ".docx", ".gif", ".gz",  ".htm",  ".html",
     ".ico", ".jpeg", ".jpg", ".js",   ".ldtk", ".lua",  ".mp4",  ".npy", ".pdf", ".ppm",  ".svg",
     ".tar", ".tga",  ".tif", ".tiff", ".toml", ".tscn", ".tsj",  ".tsv", ".tsx", ".webm", ".webp",
     ".xls", ".xlsx", ".xml", ".xz",   ".yaml", ".yml",  ".zip",  ".zst"});

std::string extension_of(const std::filesystem::path& path) {
    return lower_case(to_utf8(path.extension()));
}

bool name_suits(const std::filesystem::path& path, OutputKind kind, Format format) {
    const std::string extension = extension_of(path);
    if (kind == OutputKind::Plot) return extension == ".svg";
    if (extension == ".png") return kind == OutputKind::Picture;
    if (extension == ".replay") return kind == OutputKind::Replay;
    if (extension == ".tmj" || extension == ".tmx") return format == format_named_by(path);
    if (format_named_by(path)) return kind != OutputKind::Picture;
    return std::ranges::find(foreign_extensions, extension) == foreign_extensions.end();
}

/// Goes by how our writers begin, so a level that was drawn, or saved by Tiled, is of no kind.
std::optional<OutputKind> kind_opening_with(std::string_view head) {
    const auto has = [&](std::string_view part) { return head.find(part) != std::string::npos; };
    if (head.starts_with("\x89PNG")) return OutputKind::Picture;
    if (head.starts_with(plot_opening)) return OutputKind::Plot;
    if (head.starts_with(dungeon_picture_opening)) return OutputKind::Dungeon;
    if (head.starts_with("seed ") && (has(", theme ") || has(level_steps_heading)))
        return OutputKind::Level;
    if (head.starts_with(R"({"seed":)") && has(R"(,"step":1,)")) {
        return has(R"("phase":"column")") ? OutputKind::Level : OutputKind::Dungeon;
    }
    if (head.starts_with(R"({"type":"map","version":)") || head.starts_with(tmx_opening)) {
        return has(R"("topperset")") ? OutputKind::Level : OutputKind::Dungeon;
    }
    if (!head.starts_with('{')) return std::nullopt;
    if (has(R"("kind":"replay")") || has(R"("kind": "replay")")) return OutputKind::Replay;
    if (has(R"("kind":"level","seed":")")) return OutputKind::Level;
    if (has(R"("kind":"dungeon","seed":")") && head.starts_with(R"({"version":)")) {
        return OutputKind::Dungeon;
    }
    return std::nullopt;
}

} // namespace

std::optional<Format> format_named_by(const std::filesystem::path& path) {
    const std::string extension = extension_of(path);
    if (extension == ".txt") return Format::Ascii;
    if (extension == ".json" || extension == ".jsonl" || extension == ".ndjson")
        return Format::Json;
    if (extension == ".tmj") return Format::Tmj;
    if (extension == ".tmx") return Format::Tmx;
    return std::nullopt;
}

void check_output(const std::filesystem::path& path, OutputKind kind, Format format) {
    if (!is_replaceable(path)) return;
    const std::string name = to_utf8(path);
    const char* const ours = output_names.at(index_of(kind));
    std::error_code ignored;
    if (std::filesystem::exists(path, ignored)) {
        constexpr std::size_t past_any_seed_and_title = 1U << 14U;
        std::string head;
        read_more(open_to_read(path).get(), name, past_any_seed_and_title, head);
        if (!trimmed(head).empty() && kind_opening_with(head) != kind) {
            refuse("{}: cannot write over it, as it is not {}; choose another name, or delete it",
                   name, ours);
        }
    }
    if (name_suits(path, kind, format)) return;
    if (kind <= OutputKind::Dungeon && format_named_by(path)) {
        refuse("{}: the name promises a Tiled map, and --format asks for something else", name);
    }
    refuse("{}: {} cannot be written as {}; end the name in {}", name, ours, extension_of(path),
           output_extensions.at(index_of(kind)));
}

std::filesystem::path write_backup(const std::filesystem::path& path, std::string_view bytes) {
    for (int number = 1;; ++number) {
        std::filesystem::path backup = path;
        backup += fmt::format(".~{}~", number);
        if (std::error_code ignored; exists(symlink_status(backup, ignored))) continue;
        replace_file(backup, bytes);
        return backup;
    }
}

void check_readable(std::string_view document) {
    // Nothing shorter can reach a limit, and most outputs are spared the scan.
    if (std::ssize(document) < max_json_containers) return;
    within("the output could not be read back", [&] {
        if (document.size() > max_file_bytes) {
            refuse("it is larger than the limit of {} MiB", max_file_bytes >> 20U);
        }
        if (document.starts_with('{')) check_json_limits(document);
    });
}

} // namespace burrowbound
