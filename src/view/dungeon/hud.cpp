#include "view/dungeon/hud.hpp"

#include <fmt/format.h>

#include <bit>

namespace burrowbound::dungeon {
namespace {

/// The part of the strip right of the hearts, which shows the floor's title at first.
constexpr Rect hud_belt{58, 0, screen.width - 58, hud_height - 2};
constexpr int floor_title_ticks = 130;
constexpr int longest_tool_label = 34;
constexpr int key_pitch = 11;
constexpr int boss_bar_width = 120;

int text_top(const Font& font) { return (hud_height - font.cap_height()) / 2; }

int bar_length(BossHealth boss) {
    return (boss.health * boss_bar_width + boss.max_health - 1) / boss.max_health;
}

} // namespace

Hud::Hud(const UiArt& ui, const World& world)
    : ui_{&ui}, key_count_{std::ranges::max(world.dungeon().rooms, {}, &Room::key).key},
      shown_score_{world.score()}, vitals_{world.inventory()} {}

void Hud::update(const World& world) {
    const int owed = world.score() - shown_score_;
    shown_score_ += owed / 6 + sign(owed);
    const auto boss = world.boss();
    const int bar = boss ? bar_length(*boss) : 0;
    if (bar > shown_boss_bar_) shown_boss_bar_ = std::min(bar, shown_boss_bar_ + 2);
    if (bar < shown_boss_bar_)
        shown_boss_bar_ -= boss ? int{world.ticks() % 4 == 0} : shown_boss_bar_;
    vitals_.update(world.inventory());
}

void Hud::catch_up(const World& world) {
    *this = Hud{*ui_, world};
    if (const auto boss = world.boss()) shown_boss_bar_ = bar_length(*boss);
}

void Hud::draw(const Canvas& canvas, const Painter& painter, const World& world,
               const SceneOptions& options) const {
    canvas.fill({0, 0, screen.width, hud_height - 1}, palette::ink[1]);
    canvas.fill({0, hud_height - 2, screen.width, 1}, palette::ink[2]);
    vitals_.draw_hearts(canvas, painter.art.props, {4, 0});

    const Canvas belt = canvas.clipped(hud_belt);
    const int age = std::min(world.ticks(), floor_title_ticks);
    const bool arriving =
        options.stage_title && world.live().previous_room == no_room && !world.boss();
    const int rolled =
        arriving ? away(age + hud_belt.height, floor_title_ticks + hud_belt.height, hud_belt.height)
                 : hud_belt.height;
    if (rolled < hud_belt.height) {
        ui_->heading.draw(
            belt, ui_->words.name("stage_title", world.rules().title),
            {screen.width / 2, (hud_belt.height - ui_->heading.cap_height()) / 2 - rolled},
            {palette::fire[4], Align::Centre});
    }
    const int floor_width =
        ui_->font.draw(canvas, ui_->words.say("hud.floor", {{"number", world.dungeon().stage}}),
                       {screen.width - 4, text_top(ui_->font)}, {palette::ink[4], Align::Right});
    if (rolled == 0) return;
    const Canvas rolled_in = belt.shifted({0, hud_belt.height - rolled});
    const int right = screen.width - floor_width - 10;
    const int keys_right = world.hero_spec().hearts ? draw_purse(rolled_in, painter, right)
                                                    : draw_score(rolled_in, world, right);
    const int keys_left = world.hero_spec().sword ? draw_gear(rolled_in, painter, world, options)
                                                  : draw_tools(rolled_in, painter, world, options);
    draw_keys(rolled_in, painter, world, keys_left, keys_right - 2);
}

/// Returns where the next thing may begin.
int Hud::draw_button(const Canvas& canvas, const SceneOptions& options, Button button,
                     int x) const {
    Keycap keycap = options.keycap(button);
    keycap.label = ui_->font.fit(keycap.label, longest_tool_label);
    return x + 4 +
           ui_->draw_keycap(canvas, keycap, {x, (hud_belt.height - ui_->keycap_height()) / 2});
}

/// Burrow, the tool in hand and the others, each filling up as it recharges. Returns where they
/// end.
int Hud::draw_gear(const Canvas& canvas, const Painter& painter, const World& world,
                   const SceneOptions& options) const {
    const Live& live = world.live();
    const Gear& gear = live.hero.gear;
    // A press that has to wait shakes its picture.
    const auto waiting = [&](Button button) {
        return live.buffer_ticks > 0 && live.buffered.holds(button) ? painter.frame(2, 2) : 0;
    };
    const auto draw_tool = [&](Tool tool, Point corner) {
        const int full = gear_tuning.recharge[index_of(tool)];
        const int left = gear.recharge[index_of(tool)];
        draw_filling(canvas, painter.art.tool(tool), corner,
                     left == 0 && !is_ready(live, tool) ? full : left, full);
    };

    int x = hud_belt.x + 2;
    draw_filling(canvas, painter.art.burrow_icon(), {x + waiting(Button::Burrow), 1},
                 burrowed(live.hero) ? gear_tuning.dive_rest : gear.dive.rest,
                 gear_tuning.dive_rest);
    x = draw_button(canvas, options, Button::Burrow, x + tile_size + 1);
    const std::optional<Tool> held = tool_in_hand(live.inventory);
    if (!held) return x;

    ui_->draw_panel(canvas, {x, 0, tile_size + 4, hud_belt.height}, Panel::Inset);
    draw_tool(*held, {x + 2 + waiting(Button::Tool), 1});
    x = draw_button(canvas, options, Button::Tool, x + tile_size + 5);
    if (tools_held(live.inventory) == 1) return x;
    for (std::size_t step = 1; step < all_tools.size(); ++step) {
        const Tool tool = all_tools[(index_of(*held) + step) % all_tools.size()];
        if (!live.inventory.has(possession_of(tool))) continue;
        draw_tool(tool, {x - 2, 1});
        x += tile_size - 3;
    }
    return draw_button(canvas, options, Button::Swap, x + 1);
}

/// Returns where it begins.
int Hud::draw_purse(const Canvas& canvas, const Painter& painter, int right) const {
    const int left = right - vitals_.purse_width(ui_->font);
    vitals_.draw_purse(canvas, painter.art.props, ui_->font, {left, 1});
    return left;
}

/// Returns where they end.
int Hud::draw_tools(const Canvas& canvas, const Painter& painter, const World& world,
                    const SceneOptions& options) const {
    int x = hud_belt.x + 2;
    const auto draw_tool = [&](Prop prop, Button button) {
        canvas.draw(painter.art.prop(prop), {x, 1});
        x = draw_button(canvas, options, button, x + tile_size);
    };
    draw_tool(Prop::Sword, Button::Jump);
    if (world.inventory().has("boomerang")) draw_tool(Prop::Boomerang, Button::Run);
    return x;
}

/// Returns where it begins.
int Hud::draw_score(const Canvas& canvas, const World& world, int right) const {
    const std::string score = std::to_string(shown_score_);
    const int left =
        right - ui_->font.width(std::string(std::max<std::size_t>(score.size(), 5), '0'));
    // A word, since any picture beside the number would make it a count of things to spend.
    const int label =
        ui_->font.draw(canvas, ui_->words.say("hud.score"), {left - 4, text_top(ui_->font)},
                       {palette::ink[4], Align::Right});
    ui_->font.draw(canvas, score, {left, text_top(ui_->font)},
                   {shown_score_ == world.score() ? palette::white : palette::fire[4]});
    return left - 4 - label;
}

/// Keys still to be found show as empty shapes, and the adventure ticks off those that are used. A
/// row too long for its room moves along with the latest found, after a count of them all.
void Hud::draw_keys(const Canvas& canvas, const Painter& painter, const World& world, int left,
                    int right) const {
    const auto room_for = [&](int width) {
        return std::max((width - tile_size + key_pitch) / key_pitch, 0);
    };
    int slots = key_count_;
    if (slots > room_for(right - left)) {
        const std::string count =
            fmt::format("{}/{}", std::popcount(world.live().keys), key_count_);
        slots = room_for(right - left - ui_->font.width("00/00"));
        ui_->font.draw(canvas, count, {right - key_pitch * slots - 4, text_top(ui_->font)},
                       {palette::ink[4], Align::Right});
    }
    const int last =
        std::clamp(static_cast<int>(std::bit_width(world.live().keys)), slots, key_count_);
    for (int key = last - slots + 1; key <= last; ++key) {
        const bool held = world.has_key(static_cast<KeyNumber>(key));
        const Point corner{right - tile_size - (last - key) * key_pitch, 1};
        canvas.draw(painter.art.prop(Prop::Key, key_design(key, painter.boss_key)), corner,
                    {.tint = held ? 0 : with_alpha(palette::ink[1], 190)});
        if (world.hero_spec().hearts && world.lock_opened(static_cast<KeyNumber>(key)))
            ui_->small.draw(canvas, "✓", corner + Point{5, 7},
                            {palette::leaf[3], Align::Left, Edge::Outline});
    }
}

void Hud::draw_boss_bar(const Canvas& canvas, const World& world) const {
    const auto health = world.boss();
    if (!health || world.scroll()) return;
    const BossHealth boss = *health;
    const std::string name = ui_->words.name("enemy", boss.kind->name);
    const int width = ui_->font.width(name) + boss_bar_width + 18;
    const Rect plate{(screen.width - width) / 2, screen.height - ui_->row_height() - 1, width,
                     ui_->row_height()};
    ui_->draw_panel(canvas, plate, Panel::Button);
    ui_->font.draw(canvas, name, plate.corner() + Point{6, 3});
    Rect bar{plate.right() - 6 - boss_bar_width, plate.centre().y - 2, boss_bar_width, 5};
    canvas.fill(bar.grown(1), palette::black);
    bar.width = shown_boss_bar_;
    canvas.fill(bar, palette::fire[4]);
    bar.width = std::min(shown_boss_bar_, bar_length(boss));
    canvas.fill(bar, palette::fire[1]);
    canvas.fill({bar.x, bar.y, bar.width, 2}, palette::fire[2]);
}

} // namespace burrowbound::dungeon
