#include "formats/document.hpp"

#include "base/lines.hpp"
#include "base/text.hpp"
#include "base/utf8_path.hpp"
#include "formats/disk.hpp"
#include "formats/dungeon_text.hpp"
#include "formats/files.hpp"
#include "formats/json_text.hpp"
#include "formats/refuse.hpp"
#include "formats/run_spec_json.hpp"
#include "formats/text_level.hpp"
#include "formats/text_lines.hpp"
#include "formats/tiled/tiled.hpp"
#include "formats/tiled/xml.hpp"
#include "sim/hero_design.hpp"

#include <burrowbound/legend.hpp>

#include <algorithm>
#include <utility>

namespace burrowbound {
namespace {

/// A row may start with a brace or a pipe's bracket, and so may a title. JSON is one line, or has
/// text in quotes near its start.
bool opens_like_json(std::string_view text) {
    constexpr std::size_t more_than_any_pipes = max_json_depth;
    text = trimmed(text);
    const auto brackets = std::min(text.find_first_not_of("[ \t\r\n"), text.size());
    if (brackets > more_than_any_pipes && text.starts_with("[[[[")) return true;
    if (!text.substr(brackets).starts_with('{')) return false;
    if (text.find_first_of("\r\n") == std::string_view::npos) return true;
    text = trimmed(text.substr(brackets + 1));
    const std::string_view line = take_line(text);
    return line.find_first_of("\"'/") == 0 && !std::ranges::all_of(line, legend::find);
}

void refuse_other_formats(std::string_view text) {
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) {
        refuse("the file is in UTF-16; save it as UTF-8");
    }
    if (text.find('\0') != std::string_view::npos) {
        refuse("this is not a text file, so it is no level, dungeon or replay");
    }
    text = trimmed(text);
    if (text.empty()) refuse("the file is empty");
    if (text.starts_with(dungeon_picture_opening)) {
        refuse("a dungeon's picture cannot be read back; write it with --format json");
    }
}

Document read_text_document(std::string_view text, int first_line, const Legend& legend) {
    try {
        return std::make_shared<const GameLevel>(read_text_level(text, first_line, legend));
    } catch (const InputError&) {
        if (text.find("\":") == std::string_view::npos || text.find('{') == std::string_view::npos)
            throw;
        refuse("this looks like JSON; remove what comes before its opening {{");
    }
}

/// The hero of a pack that was asked for, or else the one that the file names, or the usual one.
Hero hero_for(const RunSpec& spec, const std::optional<JsonTree>& tree, const Pack& pack) {
    if (pack.hero().text != classic_hero().name) return hero_of(&pack);
    const auto named = tree ? tree->root().find("hero") : std::nullopt;
    if (!named) return spec.usual_hero();
    const HeroDesign* const design = built_in_hero(named->text());
    if (!design) named->fail("is not a built-in hero; give a file with --hero instead");
    return design->hero();
}

Document read_json_document(JsonField json, const ReadOptions& options) {
    if (json.find("tilewidth")) return read_tiled(json, options);
    if (!json.find("kind")) refuse("this JSON has no \"kind\", and is not a Tiled map");
    const std::string& kind = json["kind"].text();
    if (kind == "hero") refuse("this is a hero, and not a level; give it with --hero");
    if (kind == "replay") return std::make_shared<const Replay>(read_replay_json(json));
    readable_version(json, extended_stage_version);
    if (kind == "level" || kind == "dungeon") return RunSpec{read_source_json(json, options.pack)};
    json["kind"].fail(fmt::format("must be level, dungeon or replay, not {}", json_string(kind)));
}

ReadOptions for_the_file(const std::string& name, const ReadOptions& general) {
    ReadOptions options{general.pack.floor_count() > 0 ? general.pack : Pack{}, general.legend};
    options.note = [&](const std::string& text) { general.note(name + ": " + text); };
    if (!general.read_other) return options;
    options.read_other = [&](const std::filesystem::path& other) {
        return general.read_other(path_from_utf8(name).parent_path() / other);
    };
    return options;
}

int count_lines(std::string_view text) {
    int count = 0;
    for (; !text.empty(); ++count) take_line(text);
    return count;
}

} // namespace

ReadOptions from_disk(ReadOptions options) {
    options.read_other = [](const std::filesystem::path& path) {
        return DiskFiles{}.read_ordinary(path);
    };
    return options;
}

Document open_document(const std::filesystem::path& path, const ReadOptions& reading) {
    return read_document(read_file(path), to_utf8(path), from_disk(reading));
}

Document read_document(std::string_view bytes, const std::string& name,
                       const ReadOptions& reading) {
    DocumentReader reader{bytes, name};
    Document document = reader.next(reading);
    if (!reader.done()) {
        refuse("{}: the file goes on after its first level, dungeon or replay; only 'burrowgen "
               "check' takes several in one file",
               name);
    }
    return document;
}

DocumentReader::DocumentReader(std::string_view bytes, std::string name)
    : name_{std::move(name)}, rest_{without_byte_order_mark(bytes)}, json_{opens_like_json(rest_)},
      xml_{tiled::opens_like_xml(rest_)} {}

DocumentReader::DocumentReader(std::FILE* stream, std::string name)
    : name_{std::move(name)}, stream_{stream} {
    read_on();
    rest_ = without_byte_order_mark(rest_);
    json_ = opens_like_json(rest_);
    xml_ = tiled::opens_like_xml(rest_);
}

void DocumentReader::read_on() {
    constexpr std::size_t least = 1U << 16U;
    // If this throws, there is no going on.
    done_ = true;
    if (rest_.size() >= max_file_bytes + least) {
        refuse("{}: a level or dungeon in it is larger than the limit of {} MiB", name_,
               max_file_bytes >> 20U);
    }
    buffer_.erase(0, buffer_.size() - rest_.size());
    const std::size_t wanted = std::min(4 * buffer_.size(), max_file_bytes) + least;
    if (!read_more(stream_, name_, wanted - buffer_.size(), buffer_)) stream_ = nullptr;
    rest_ = buffer_;
    done_ = false;
}

std::string_view DocumentReader::take_text(const Legend& legend) {
    std::string_view text;
    // A document is known to be whole only once something follows it.
    for (std::string_view rest;; read_on()) {
        rest = rest_;
        text = xml_    ? std::exchange(rest, {})
               : json_ ? take_json_object(rest)
                       : take_text_level(rest, legend);
        done_ = trimmed(rest).empty();
        if (!done_ || stream_ == nullptr) break;
    }
    rest_.remove_prefix(text.size());
    line_ = next_line_;
    if (json_) {
        const auto blanks = text.substr(0, text.find_first_not_of(" \t\r\n"));
        line_ += static_cast<int>(std::ranges::count(blanks, '\n'));
        text.remove_prefix(blanks.size());
    }
    if (done_) return text;
    next_line_ =
        line_ + (json_ ? static_cast<int>(std::ranges::count(text, '\n')) : count_lines(text));
    several_ = true;
    return text;
}

Document DocumentReader::next(const ReadOptions& reading) {
    const std::string_view text = take_text(reading.legend);
    return within(name_, [&]() -> Document {
        // Where one document ends is unknown once the text itself is in doubt.
        const bool last = std::exchange(done_, true);
        refuse_other_formats(text);
        const auto tree = xml_    ? std::optional{tiled::tree_from_xml(text)}
                          : json_ ? std::optional{JsonTree{text, line_}}
                                  : std::nullopt;
        done_ = last;

        const auto read = [&] {
            Document document = tree
                                    ? read_json_document(tree->root(), for_the_file(name_, reading))
                                    : read_text_document(text, line_, reading.legend);
            if (auto* const spec = std::get_if<RunSpec>(&document))
                spec->hero = hero_for(*spec, tree, reading.pack);
            return document;
        };
        // Errors in text name their own line.
        return several_ && tree ? within(fmt::format("line {}", line_), read) : read();
    });
}

} // namespace burrowbound
