#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

/// Keeps a slip on the command line from destroying a file or misnaming one.
namespace burrowbound {

enum class OutputKind : std::uint8_t { Level, Dungeon, Replay, Picture, Plot };

inline constexpr std::string_view plot_opening =
    R"(<svg class="expressive-range" xmlns="http://www.w3.org/2000/svg")";

/// How a level, a dungeon or a report is written.
enum class Format : std::uint8_t { Ascii, Json, Tmj, Tmx, Csv };

constexpr bool is_tiled(Format format) { return format == Format::Tmj || format == Format::Tmx; }

/// Tiled leaves the comment out when it saves, so a map that has it is as we wrote it.
inline constexpr std::string_view tmx_opening =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- Written by burrowgen -->\n";

/// The format that a file's extension asks for, in any case.
std::optional<Format> format_named_by(const std::filesystem::path& path);

/// Call before the work. Throws InputError if the path's extension promises another format, or if
/// the file holds anything but an earlier output of the same kind. Devices and pipes always pass.
void check_output(const std::filesystem::path& path, OutputKind kind,
                  Format format = Format::Ascii);

/// Writes to NAME.~1~, or the next such name that is free, and returns that path.
std::filesystem::path write_backup(const std::filesystem::path& path, std::string_view bytes);

/// Throws InputError if the text of one level, dungeon or replay is past what we read.
void check_readable(std::string_view document);

} // namespace burrowbound
