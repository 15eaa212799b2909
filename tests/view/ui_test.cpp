#include "support/catch.hpp"
#include "support/shipped_sheets.hpp"

#include "view/effects.hpp"
#include "view/rabbit.hpp"
#include "view/ui/ui_art.hpp"

#include <algorithm>
#include <set>

namespace burrowbound::ui_test {
namespace {

constexpr Colour paper = 0xff808080;

const UiArt& ui() {
    static const UiArt art{load_shipped_sheet};
    return art;
}

template <class Draw>
Image picture(const Draw& draw) {
    Image image{screen.width, screen.height, paper};
    draw(Canvas{image});
    return image;
}

/// The smallest rectangle around all that was drawn.
Rect inked(const Image& image) {
    Point low{image.width, image.height};
    Point high{-1, -1};
    for (int y = 0; y < image.height; ++y) {
        const Colour* const row = image.row(y);
        for (int x = 0; x < image.width; ++x) {
            if (row[x] == paper) continue;
            low = {std::min(low.x, x), std::min(low.y, y)};
            high = {std::max(high.x, x), y};
        }
    }
    return high.x < 0 ? Rect{} : Rect{low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

Image written(std::string_view text, const Font& font = ui().font) {
    Image image{32, 16, paper};
    font.draw(Canvas{image}, text, {1, 1}, {.edge = Edge::None});
    return image;
}

Effects after(Event event, Point at = screen.centre()) {
    static const Effects none{load_shipped_sheet};
    Effects effects = none;
    Events events;
    events.add(event, at);
    effects.add(events);
    return effects;
}

Image picture_of(const Effects& effects, Point camera = {}) {
    return picture([&](Canvas canvas) { effects.draw(canvas, camera); });
}

} // namespace

TEST_CASE("every ASCII character has a glyph of its own") {
    std::set<std::vector<Colour>> seen{written("游").pixels};
    for (char letter = ' '; letter <= '~'; ++letter) {
        CAPTURE(letter);
        CHECK(seen.insert(written({&letter, 1}).pixels).second);
    }
    for (const char* letter : {"é", "è", "ç", "à", "ù", "²", "←", "↑", "→", "↓", "×", "·", "…"}) {
        CAPTURE(letter);
        CHECK(seen.insert(written(letter).pixels).second);
    }
}

TEST_CASE("unknown characters and broken UTF-8 are drawn as one visible stand-in") {
    CHECK(inked(written("游")).width > 0);
    for (const char* text : {"🐇", "\xff", "\x80", "\xe6\xb8", "\xc0\xa0", "\t"}) {
        CHECK(written(text) == written("游"));
    }
    CHECK(written("\xc3z") == written("游z"));
}

TEST_CASE("headings are in capitals, and digits keep one width in both fonts") {
    CHECK(written("go", ui().heading) == written("GO", ui().heading));
    for (const Font* font : {&ui().font, &ui().heading}) {
        for (int digit = 1; digit < 10; ++digit) {
            CHECK(font->width(std::to_string(digit)) == font->width("0"));
        }
    }
}

TEST_CASE("text covers the width that was measured, on the side that was asked for") {
    const int width = ui().font.width("Hill 42");
    const auto drawn = [](Align align, Edge edge) {
        return inked(picture([&](Canvas canvas) {
            ui().font.draw(canvas, "Hill 42", {100, 50}, {.align = align, .edge = edge});
        }));
    };
    CHECK(drawn(Align::Left, Edge::None) == Rect{100, 50, width, 7});
    CHECK(drawn(Align::Right, Edge::None) == Rect{100 - width, 50, width, 7});
    CHECK(drawn(Align::Centre, Edge::Shadow) == Rect{100 - width / 2, 50, width, 8});
    CHECK(drawn(Align::Left, Edge::Outline) == Rect{100, 50, width, 7}.grown(1));
}

TEST_CASE("wrapping breaks at spaces and newlines") {
    const Font& font = ui().font;
    using Lines = std::vector<std::string_view>;
    CHECK(font.wrap("one two three", font.width("one two")) == Lines{"one two", "three"});
    CHECK(font.wrap("one\n\ntwo", 300) == Lines{"one", "", "two"});
    CHECK(font.wrap("éé", 0) == Lines{"é", "é"});
    CHECK(font.wrap("", 100).empty());
}

TEST_CASE("a script without spaces wraps anywhere, but for punctuation and Latin words") {
    const Font& font = ui().font;
    using Lines = std::vector<std::string_view>;
    const int four = font.width("一二三四");
    CHECK(font.wrap("一二三四五六", four) == Lines{"一二三四", "五六"});
    CHECK(font.wrap("a 一二三四五", four) == Lines{"a 一二", "三四五"});
    CHECK(font.wrap("一二三四。五", four) == Lines{"一二三", "四。五"});
    CHECK(font.wrap("一二三（四）", four) == Lines{"一二三", "（四）"});
    CHECK(font.wrap("一二三100", four) == Lines{"一二三", "100"});
}

TEST_CASE("any text wraps and shortens to any width, and wrapping loses nothing") {
    const Font& font = ui().font;
    constexpr std::array pieces{"a", "W", "i", " ", "é", "游", "\xff", "0"};
    const auto solid = [](std::string text) {
        std::erase(text, ' ');
        return text;
    };
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        Rng rng{seed};
        std::string text;
        for (int count = rng.below(60); count > 0; --count)
            text += pieces[rng.below(pieces.size())];
        const int room = rng.between(8, 120);
        std::string joined;
        int widest = font.width(font.fit(text, room));
        for (const auto line : font.wrap(text, room)) {
            joined += line;
            widest = std::max(widest, font.width(line));
        }
        CAPTURE(seed);
        CHECK((widest <= room && solid(joined) == solid(text) &&
               (font.fit(text, room) == text) == (font.width(text) <= room)));
    }
}

TEST_CASE("text that overflows its area stops inside it") {
    const Rect area{20, 20, 80, 20};
    const Rect used = inked(picture([&](Canvas canvas) {
        CHECK(ui().font.draw_wrapped(canvas, std::string(200, 'p'), area) == 20);
    }));
    CHECK(used.right() <= area.right());
    CHECK(used.bottom() <= area.bottom());
}

TEST_CASE("panels and prompts fill just the room they claim") {
    for (const Rect area : {Rect{5, 6, 200, 91}, Rect{5, 6, 9, 11}}) {
        CHECK(inked(picture([&](Canvas canvas) { ui().draw_panel(canvas, area); })) == area);
    }
    const std::vector<Prompt> prompts{{{"Space"}, "Run"}, {{"Left", true}, "Back"}};
    const int width = ui().prompts_width(prompts);
    CHECK(inked(picture([&](Canvas canvas) {
              ui().draw_prompts(canvas, prompts, {300, 9}, {.align = Align::Right});
          })) == Rect{300 - width, 9, width, ui().keycap_height()});
}

TEST_CASE("the wipe closes fully and opens fully, and never goes back") {
    const auto dark = [](int progress) {
        const Image image = picture([&](Canvas canvas) { draw_wipe(canvas, progress); });
        return std::ranges::count(image.pixels, palette::black);
    };
    CHECK(dark(0) == 0);
    CHECK(dark(half_wipe) == screen.width * screen.height);
    CHECK(dark(2 * half_wipe) == 0);
    for (int progress = 0; progress < half_wipe; progress += 2) {
        CHECK(dark(progress) < dark(progress + 2));
        CHECK(dark(half_wipe + progress) > dark(half_wipe + progress + 2));
    }
}

TEST_CASE("an event is answered at its place in the same tick, and leaves no trace") {
    Effects effects = after(Event::EnemyKilled, {1000, 500});
    effects.add_text("100", {1000, 500});
    CHECK(inked(picture_of(effects, {900, 450})).contains({100, 50}));
    for (int tick = 0; tick < 90; ++tick) effects.update();
    CHECK(inked(picture_of(effects, {900, 450})) == Rect{});
    CHECK(effects.shake({}) == Point{});
}

TEST_CASE("no flash touches the play inside the screen's outermost tiles") {
    for (std::size_t event = 0; event < event_count; ++event) {
        const Effects effects = after(static_cast<Event>(event));
        Image flashed = picture([&](Canvas canvas) { effects.draw_flash(canvas, {}); });
        const Image before = flashed;
        Canvas{flashed}.fill(screen.grown(-tile_size), paper);
        CAPTURE(event);
        CHECK(bool{flashed == before});
    }
}

TEST_CASE("a hit freezes once, and its shake and flash can be turned off") {
    Effects effects = after(Event::HeroHurt);
    const auto flashes = [&](const SceneOptions& options) {
        return inked(picture([&](Canvas canvas) { effects.draw_flash(canvas, options); })) ==
               screen;
    };
    CHECK(effects.shake({}) != Point{});
    CHECK(effects.shake({.shake = false}) == Point{});
    CHECK(flashes({}));
    CHECK_FALSE(flashes({.flash = false}));
    CHECK(effects.take_freeze() > 0);
    CHECK(effects.take_freeze() == 0);

    effects.clear();
    CHECK_FALSE(flashes({}));
    CHECK(inked(picture_of(effects)) == Rect{});
}

TEST_CASE("every pose of the rabbit is drawn and moves") {
    const Sheet sheet = load_shipped_sheet(rabbit_sheet);
    for (int pose = 0; pose < rabbit_sheet.rows; ++pose) {
        std::set<std::vector<Colour>> frames;
        for (int ticks = 0; ticks < 240; ticks += 4) {
            Image image{rabbit_sheet.cell_width, rabbit_sheet.cell_height, paper};
            Canvas{image}.draw(rabbit_frame(sheet, static_cast<RabbitPose>(pose), ticks), {});
            if (frames.insert(image.pixels).second) CHECK(inked(image).height >= 14);
        }
        CAPTURE(pose);
        CHECK(frames.size() >= 2);
    }
}

} // namespace burrowbound::ui_test
