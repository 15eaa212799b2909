#include "base/lines.hpp"
#include "base/text.hpp"
#include "gen/course/dealer.hpp"
#include "gen/level_plan.hpp"
#include "gen/pack/marks.hpp"

#include <burrowbound/rng.hpp>

#include <algorithm>
#include <tuple>

namespace burrowbound {
namespace {

constexpr std::string_view text_extension = ".txt";
/// A file that is no pack's at all would have a problem on every line.
constexpr std::size_t most_problems = 1'000;

enum class FileUse : std::uint8_t { StageList, Room, Pieces, Chunks, Stray, Ignored };

std::string_view last_part(std::string_view path) { return path.substr(path.rfind('/') + 1); }

/// What editors, file managers and version control leave about, and what people write for people.
bool is_clutter(std::string_view path) {
    constexpr std::array documents{"readme", "licence", "license", "copying", "changelog"};
    constexpr std::array endings{"~",    ".bak", ".backup", ".old",      ".orig",      ".save",
                                 ".swp", ".tmp", ".md",     "thumbs.db", "desktop.ini"};
    const std::string_view name = last_part(path);
    return path.starts_with('.') || path.find("/.") != std::string_view::npos ||
           name.starts_with('#') || name.starts_with('~') ||
           std::ranges::count(documents, name.substr(0, name.find('.'))) > 0 ||
           std::ranges::any_of(endings, [&](const char* text) { return name.ends_with(text); });
}

FileUse use_of(std::string_view file_name) {
    // Names are matched in any case, as they are on Windows and macOS.
    const std::string path = lower_case(file_name);
    if (is_clutter(path)) return FileUse::Ignored;
    if (path == "pack.txt") return FileUse::StageList;
    const std::string_view folder{path.data(), path.size() - last_part(path).size()};
    const bool is_text = path.ends_with(text_extension);
    if (is_text && folder == "rooms/") return FileUse::Room;
    if (is_text && folder == "pieces/") return FileUse::Pieces;
    if (is_text && folder == "chunks/") return FileUse::Chunks;
    const bool among_drawings =
        path.starts_with("rooms/") || path.starts_with("pieces/") || path.starts_with("chunks/");
    return is_text || among_drawings ? FileUse::Stray : FileUse::Ignored;
}

class PackReader {
public:
    explicit PackReader(Pack::Content& pack) : pack_{pack} {}

    PackProblems read(std::vector<PackFile> files) {
        keep_files(std::move(files));
        for (const PackFile& file : pack_.files) {
            if (problems_.size() < most_problems) read_file(file);
        }
        sort_pieces();
        // A drawing that could not be read would be reported again as missing.
        if (problems_.empty()) require_drawings();
        std::ranges::sort(problems_);
        if (problems_.size() > most_problems) {
            problems_.erase(problems_.begin() + most_problems, problems_.end());
        }
        return std::move(problems_);
    }

private:
    [[noreturn]] void refuse_whole(std::string_view file, std::string cause) const {
        throw PackError{pack_.name, {{{.file = file}, std::move(cause)}}};
    }

    void keep_files(std::vector<PackFile> files) {
        std::ranges::sort(files, {}, &PackFile::name);
        std::size_t bytes = 0;
        int stage_lists = 0;
        for (PackFile& file : files) {
            const FileUse use = use_of(file.name);
            if (use == FileUse::Stray) {
                pack_.unused.emplace_back(Excerpt{.file = file.name},
                                          "this file is not used: a pack is pack.txt, "
                                          "rooms/NAME.txt, pieces/NAME.txt and chunks/NAME.txt");
            }
            if (use >= FileUse::Stray) continue;
            bytes += file.text.size();
            if (bytes > Pack::max_bytes) {
                refuse_whole(file.name, "a pack holds at most " +
                                            std::to_string(Pack::max_bytes >> 20U) +
                                            " MiB of text");
            }
            if (use == FileUse::StageList && ++stage_lists > 1) {
                refuse_whole(file.name, "another file has this name in other letters' case");
            }
            pack_.files.push_back(std::move(file));
        }
        if (stage_lists == 0) refuse_whole("pack.txt", "a pack needs this file, which is missing");
    }

    void add_to_fingerprint(std::string_view text) {
        std::uint64_t hash = pack_.fingerprint;
        for (const unsigned char byte : text) hash = (hash ^ byte) * Rng::stride;
        pack_.fingerprint = scramble(hash + text.size());
    }

    /// Nothing if the file is not text.
    std::optional<std::vector<PackLine>> lines_of(const PackFile& file) {
        std::vector<PackLine> lines;
        std::string_view rest = without_byte_order_mark(file.text);
        bool after_blank = false;
        for (int number = 1; !rest.empty(); ++number) {
            const Excerpt line = trimmed(Excerpt{take_line(rest), file.name, number});
            if (line.text.starts_with(';')) continue;
            if (const std::size_t plain = plain_text_length(line.text); plain < line.text.size()) {
                problems_.emplace_back(line.part(plain),
                                       "this is not plain text; save it as UTF-8");
                return std::nullopt;
            }
            if (!line.text.empty()) {
                lines.push_back({line, after_blank});
                add_to_fingerprint(line.text);
            }
            after_blank = line.text.empty();
        }
        return lines;
    }

    void read_file(const PackFile& file) {
        const Excerpt top{.file = file.name};
        std::string_view name = last_part(file.name);
        name.remove_suffix(text_extension.size());
        add_to_fingerprint(name);
        const auto lines = lines_of(file);
        if (!lines) return;

        const FileUse use = use_of(file.name);
        const auto set = whole_number<int>(name.substr(0, name.find_first_not_of(digit_marks)));
        if (use == FileUse::StageList) {
            read_stage_list(*lines, pack_, problems_);
        } else if (lines->empty()) {
            pack_.unused.emplace_back(top, "this file is not used, as nothing is drawn in it");
        } else if (use == FileUse::Room) {
            read_layout(*lines, name, pack_, problems_);
        } else if (use == FileUse::Chunks || lines->front().text.starts_with("acts:")) {
            read_patterns(*lines, use == FileUse::Chunks, pack_, problems_);
        } else if (set && *set <= Pack::max_stages) {
            read_pieces(*lines, *set, pack_, problems_);
        } else {
            problems_.emplace_back(
                top, "the file's name must start with the number of a set, from 0 to " +
                         std::to_string(Pack::max_stages) +
                         ", as in 2-hills.txt, unless its first line gives its 'acts:'");
        }
        if (pack_.drawings + std::ssize(pack_.layouts) > Pack::max_drawings) {
            refuse_whole(file.name, "a pack holds at most " + std::to_string(Pack::max_drawings) +
                                        " rooms and pieces");
        }
    }

    void sort_pieces() {
        std::ranges::sort(pack_.pieces, {}, [](const Piece& piece) {
            return std::tuple{piece.role, piece.set, piece.drawing, piece.mirrored};
        });
        std::size_t index = 0;
        for (std::size_t role = 0; role < pack_.set_starts.size(); ++role) {
            auto& starts = pack_.set_starts[role];
            for (; index < pack_.pieces.size() && index_of(pack_.pieces[index].role) == role;
                 ++index) {
                starts.resize(pack_.pieces[index].set + 1, index);
            }
            starts.push_back(index);
        }
    }

    /// What the generators take for granted.
    void require_drawings() {
        for (const FloorDesign* floor : pack_.floors) {
            for (std::size_t index = 0; index < room_role_names.size(); ++index) {
                const auto role = static_cast<RoomRole>(index);
                if (floor->has_tool() ? role == RoomRole::Room : role > RoomRole::Boss) continue;
                const auto serves = [&](const Layout& layout) {
                    return layout.role == role && floor->is_dealt(layout);
                };
                if (std::ranges::any_of(pack_.layouts, serves)) continue;
                problems_.emplace_back(
                    floor->title,
                    "no file in rooms/ has 'role: " + std::string{room_role_names[index_of(role)]} +
                        "' and " + std::to_string(floor->layouts) +
                        " among its floors; to borrow another floor's rooms, add a line such as "
                        "'layouts: 1'");
            }
        }
        const auto uses_sets = [](const LevelDesign* level) { return level->length == 0; };
        for (const LevelDesign* level : pack_.levels) {
            if (!uses_sets(level)) require_patterns(*level);
        }
        if (pack_.endless.empty() && std::ranges::none_of(pack_.levels, uses_sets)) return;
        int least_width = 0;
        for (const PieceRole role : {PieceRole::Start, PieceRole::Key, PieceRole::Finish}) {
            least_width += narrowest_stand_in(pack_.pieces_of(role, 0, 1));
        }
        if (least_width <= LevelOptions::min_width) return;
        problems_.emplace_back(pack_.levels[0]->title,
                               "sets 0 and 1 in pieces/ need a start, a key and a finish that fit "
                               "side by side in the smallest level, " +
                                   std::to_string(LevelOptions::min_width) + "x" +
                                   std::to_string(LevelOptions::min_height));
    }

    void require_patterns(const LevelDesign& level) {
        for (const Biome biome : level.biomes) {
            for (const LevelShape shape :
                 level.shapes.empty() ? std::vector{LevelShape::Open} : level.shapes) {
                const std::string missing = missing_pattern(pack_.patterns, level, biome, shape);
                if (missing.empty()) continue;
                problems_.emplace_back(
                    level.title, std::string{shape == LevelShape::Open ? "pieces/" : "chunks/"} +
                                     " needs " + missing + " for act " + std::to_string(level.act) +
                                     " and the biome " + std::string{name(biome)} +
                                     (level.collapse > 0 ? ", with a collapse" : ""));
                return;
            }
        }
    }

    Pack::Content& pack_;
    PackProblems problems_;
};

} // namespace

bool Pack::reads(std::string_view file_name) { return use_of(file_name) < FileUse::Stray; }

Pack Pack::read(std::string name, std::vector<PackFile> files) {
    PackProblems problems;
    Pack pack = salvage(std::move(name), std::move(files), problems);
    if (!problems.empty()) throw PackError{pack.name(), std::move(problems)};
    return pack;
}

Pack Pack::salvage(std::string name, std::vector<PackFile> files, PackProblems& problems) {
    const auto content = std::make_shared<Content>();
    content->name = std::move(name);
    problems = PackReader{*content}.read(std::move(files));
    Pack pack;
    pack.content_ = content;
    return pack;
}

} // namespace burrowbound
