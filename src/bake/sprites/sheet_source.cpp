#include "bake/sprites/sheet_source.hpp"

#include "base/lines.hpp"
#include "base/text.hpp"
#include "base/utf8_path.hpp"
#include "formats/files.hpp"
#include "formats/refuse.hpp"
#include "sheets/palette.hpp"

#include <burrowbound/error.hpp>

#include <algorithm>
#include <map>
#include <sstream>

namespace burrowbound::bake {
namespace {

namespace fs = std::filesystem;

/// Rows of palette letters, all of one length.
using Stamp = std::vector<std::string>;
using Words = std::istringstream;

constexpr char clear = '.';
constexpr char erase = '_';
constexpr int deepest_include = 8;

int width_of(const Stamp& stamp) { return static_cast<int>(stamp.front().size()); }
int height_of(const Stamp& stamp) { return static_cast<int>(stamp.size()); }

template <class T>
T take(Words& words, std::string_view what) {
    T value{};
    if (!(words >> value)) refuse("expected {}", what);
    return value;
}

Point take_pair(Words& words) {
    const int x = take<int>(words, "a number");
    return {x, take<int>(words, "a second number")};
}

Stamp turned(const Stamp& stamp) {
    Stamp result(width_of(stamp));
    for (auto row = stamp.rbegin(); row != stamp.rend(); ++row) {
        for (std::size_t x = 0; x < row->size(); ++x) result[x] += (*row)[x];
    }
    return result;
}

void recolour(Stamp& stamp, const std::string& from, const std::string& to) {
    if (from.size() != to.size()) refuse("recolour needs two lists of one length");
    for (auto& row : stamp) {
        for (char& letter : row) {
            if (const auto at = from.find(letter); at != std::string::npos) letter = to[at];
        }
    }
}

class SheetBaker {
public:
    SheetBaker() {
        const auto name_ramp = [&](char letter, const auto& ramp) {
            for (const Colour colour : ramp) colours_[letter++] = colour;
        };
        name_ramp('0', palette::ink);
        name_ramp('a', palette::earth);
        name_ramp('f', palette::leaf);
        name_ramp('k', palette::water);
        name_ramp('p', palette::fire);
        name_ramp('u', palette::candy);
        colours_['z'] = palette::cream;
    }

    void run(const fs::path& path, int depth = 0) {
        const std::string bytes = read_file(path);
        Source source{path, without_byte_order_mark(bytes), depth};
        try {
            for (std::string line; source.next(line);) {
                Words words{line};
                if (std::string command; words >> command && !command.starts_with('#')) {
                    obey(command, words, source);
                }
            }
        } catch (const InputError& error) {
            refuse("{}:{}: {}", to_utf8(path), source.line, error.what());
        }
    }

    Image image() const {
        if (sheet_.empty()) refuse("the source has no 'sheet' line");
        Image result{width_of(sheet_), height_of(sheet_)};
        auto pixel = result.pixels.begin();
        for (const auto& row : sheet_) {
            for (const char letter : row) *pixel++ = letter == clear ? 0 : colours_.at(letter);
        }
        return result;
    }

private:
    struct Source {
        fs::path path;
        std::string_view rest;
        int depth = 0;
        int line = 0;

        bool next(std::string& text) {
            if (rest.empty()) return false;
            text = take_line(rest);
            ++line;
            return true;
        }
    };

    void obey(const std::string& command, Words& words, Source& source) {
        if (command == "sheet") {
            cell_ = take_pair(words);
            const Point cells = take_pair(words);
            const Rect sizes{1, 1, 1024, 1024};
            if (!sizes.contains(cell_) || !sizes.contains(cells)) refuse("bad size");
            sheet_.assign(cell_.y * cells.y, std::string(cell_.x * cells.x, clear));
        } else if (command == "colour") {
            const char letter = take<char>(words, "a letter");
            words >> std::hex;
            const auto rgb = take<Colour>(words, "RRGGBB");
            Colour alpha = 0xff;
            if (!(words >> std::ws).eof()) alpha = take<Colour>(words, "AA");
            colours_[letter] = alpha << 24U | rgb;
        } else if (command == "origin") {
            origin_ = take_pair(words);
        } else if (command == "include") {
            if (source.depth == deepest_include) refuse("includes nest too deeply");
            run(source.path.parent_path() / take<std::string>(words, "a file"), source.depth + 1);
        } else if (command == "stamp") {
            const auto name = take<std::string>(words, "a name");
            stamps_[name] = read_grid(source);
        } else if (command == "cell") {
            const Point corner = take_corner(words);
            const Stamp stamp = read_grid(source);
            paint(stamp, corner);
            if (std::string name; words >> name) stamps_[name] = stamp;
        } else if (command == "grab") {
            grab(words);
        } else if (command == "enlarge") {
            enlarge(take<int>(words, "a number"));
        } else if (command == "put") {
            put(words);
        } else {
            refuse("unknown command '{}'", command);
        }
    }

    Point take_corner(Words& words) const {
        const Point cell = origin_ + take_pair(words);
        return {cell.x * cell_.x, cell.y * cell_.y};
    }

    static Stamp read_grid(Source& source) {
        Stamp stamp;
        for (std::string row; source.next(row) && !trimmed(row).empty();) {
            std::erase_if(row, [](char c) { return c == ' ' || c == '\r'; });
            if (!stamp.empty() && row.size() != stamp.front().size()) {
                refuse("this row has {} pixels, but the first has {}", row.size(),
                       stamp.front().size());
            }
            stamp.push_back(row);
        }
        if (stamp.empty()) refuse("expected rows of pixels");
        return stamp;
    }

    void grab(Words& words) {
        const auto name = take<std::string>(words, "a name");
        const Point corner = take_corner(words);
        const Point cells = take_pair(words);
        const Point size{cells.x * cell_.x, cells.y * cell_.y};
        require_on_sheet(corner);
        require_on_sheet(corner + size - Point{1, 1});
        if (cells.x < 1 || cells.y < 1) refuse("bad size");
        Stamp stamp;
        for (int y = 0; y < size.y; ++y) {
            stamp.push_back(sheet_[corner.y + y].substr(corner.x, size.x));
        }
        stamps_[name] = stamp;
    }

    void enlarge(int times) {
        if (times < 1 || times > 16) refuse("bad size");
        Stamp larger;
        for (const std::string& row : sheet_) {
            std::string wider;
            for (const char letter : row) wider.append(times, letter);
            larger.insert(larger.end(), times, wider);
        }
        sheet_ = std::move(larger);
        cell_ = cell_ * times;
    }

    void put(Words& words) {
        const auto name = take<std::string>(words, "a name");
        if (!stamps_.contains(name)) refuse("no stamp named '{}'", name);
        Stamp stamp = stamps_[name];
        Point corner = take_corner(words);
        for (std::string word; words >> word;) {
            if (word == "shift") {
                corner += take_pair(words);
            } else if (word == "mirror") {
                for (auto& row : stamp) std::ranges::reverse(row);
            } else if (word == "flip") {
                std::ranges::reverse(stamp);
            } else if (word == "turn") {
                stamp = turned(stamp);
            } else if (word == "recolour") {
                const auto from = take<std::string>(words, "letters to replace");
                recolour(stamp, from, take<std::string>(words, "their replacements"));
            } else {
                refuse("unknown change '{}'", word);
            }
        }
        paint(stamp, corner);
    }

    void require_on_sheet(Point p) const {
        if (sheet_.empty() || !Rect{0, 0, width_of(sheet_), height_of(sheet_)}.contains(p))
            refuse("pixel ({}, {}) is outside the sheet", p.x, p.y);
    }

    void paint(const Stamp& stamp, Point corner) {
        for (int y = 0; y < height_of(stamp); ++y) {
            for (int x = 0; x < width_of(stamp); ++x) {
                const char letter = stamp[y][x];
                if (letter == clear) continue;
                if (letter != erase && !colours_.contains(letter))
                    refuse("'{}' is not a colour", letter);
                require_on_sheet(corner + Point{x, y});
                sheet_[corner.y + y][corner.x + x] = letter == erase ? clear : letter;
            }
        }
    }

    Stamp sheet_;
    Point cell_;
    Point origin_;
    std::map<char, Colour> colours_;
    std::map<std::string, Stamp> stamps_;
};

} // namespace

std::vector<fs::path> sheet_sources(const fs::path& assets) {
    std::vector<fs::path> sources;
    for (const auto& entry : fs::directory_iterator{assets / "source" / "sprites"}) {
        if (entry.path().extension() == ".txt") sources.push_back(entry.path());
    }
    std::ranges::sort(sources);
    return sources;
}

fs::path baked_path(const fs::path& assets, const fs::path& source) {
    return assets / "sprites" / source.filename().replace_extension(".png");
}

Image bake_sheet(const fs::path& source) {
    SheetBaker baker;
    baker.run(source);
    return baker.image();
}

} // namespace burrowbound::bake
