#include "formats/document.hpp"

#include "base/lines.hpp"
#include "base/text.hpp"
#include "base/utf8_path.hpp"
#include "formats/dungeon_text.hpp"
#include "formats/files.hpp"
#include "formats/json_text.hpp"
#include "formats/refuse.hpp"
#include "formats/run_spec_json.hpp"
#include "formats/text_level.hpp"
#include "formats/tiled/tiled.hpp"

#include <utility>

namespace burrowbound {
namespace {

/// A title may be in braces and a row may start with a pipe's bracket, so one character is not
/// enough to go by.
bool opens_like_json(std::string_view text) {
    constexpr std::size_t more_than_any_pipes = max_json_depth;
    text = trimmed(text);
    const auto brackets = std::min(text.find_first_not_of("[ \t\r\n"), text.size());
    if (brackets > more_than_any_pipes && text.starts_with("[[[[")) return true;
    if (!text.substr(brackets).starts_with('{')) return false;
    const std::string_view first_line = trimmed(take_line(text));
    const std::string_view inside = trimmed(first_line.substr(first_line.find('{') + 1));
    return !first_line.ends_with('}') || inside == "}" || inside.find(':') != std::string::npos;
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
    if (text.starts_with("<?xml") || text.starts_with("<map ")) {
        refuse("this is XML; in Tiled, use File > Save As and choose JSON map files (*.tmj)");
    }
    if (text.starts_with(dungeon_picture_opening)) {
        refuse("a dungeon's picture cannot be read back; write it with --format json");
    }
}

Document read_text_document(std::string_view text, int first_line) {
    try {
        return std::make_shared<const GameLevel>(read_text_level(text, first_line));
    } catch (const InputError&) {
        if (text.find("\":") == std::string_view::npos || text.find('{') == std::string_view::npos)
            throw;
        refuse("this looks like JSON; remove what comes before its opening {{");
    }
}

Document read_json_document(JsonField json) {
    if (json.find("tilewidth")) return read_tiled(json);
    if (!json.find("kind")) refuse("this JSON has no \"kind\", and is not a Tiled map");
    const std::string& kind = json["kind"].text();
    if (kind == "replay") return std::make_shared<const Replay>(read_replay_json(json));
    if (const int version = json.integer_or("version", json_version); version != json_version) {
        refuse("the file has format version {}, and this release reads version {}", version,
               json_version);
    }
    if (kind == "level" || kind == "dungeon") return RunSpec{read_source_json(json)};
    json["kind"].fail(fmt::format("must be level, dungeon or replay, not {}", json_string(kind)));
}

int count_lines(std::string_view text) {
    int count = 0;
    for (; !text.empty(); ++count) take_line(text);
    return count;
}

} // namespace

Document open_document(const std::filesystem::path& path) {
    return read_document(read_file(path), to_utf8(path));
}

Document read_document(std::string_view bytes, const std::string& name) {
    DocumentReader reader{bytes, name};
    Document document = reader.next();
    if (!reader.done()) {
        refuse("{}: the file goes on after its first level, dungeon or replay; only 'burrowgen "
               "check' takes several in one file",
               name);
    }
    return document;
}

DocumentReader::DocumentReader(std::string_view bytes, std::string name)
    : name_{std::move(name)}, rest_{without_byte_order_mark(bytes)}, json_{opens_like_json(rest_)} {
}

std::string_view DocumentReader::take_text() {
    std::string_view text;
    if (json_) {
        const auto blanks = rest_.substr(0, rest_.find_first_not_of(" \t\r\n"));
        rest_.remove_prefix(blanks.size());
        line_ = next_line_ + static_cast<int>(std::ranges::count(blanks, '\n'));
        text = take_json_object(rest_);
        next_line_ = line_ + static_cast<int>(std::ranges::count(text, '\n'));
    } else {
        line_ = next_line_;
        text = take_text_level(rest_);
        next_line_ = line_ + count_lines(text);
    }
    done_ = rest_.find_first_not_of(" \t\r\n") == std::string_view::npos;
    several_ = several_ || !done_;
    return text;
}

Document DocumentReader::next() {
    const std::string_view text = take_text();
    return within(name_, [&]() -> Document {
        // Where one document ends is unknown once the text itself is in doubt.
        const bool last = std::exchange(done_, true);
        refuse_other_formats(text);
        const auto tree = json_ ? std::optional{JsonTree{text, line_}} : std::nullopt;
        done_ = last;

        if (!tree) return read_text_document(text, line_);
        const auto read = [&] { return read_json_document(tree->root()); };
        return several_ ? within(fmt::format("line {}", line_), read) : read();
    });
}

} // namespace burrowbound
