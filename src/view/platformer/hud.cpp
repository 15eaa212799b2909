#include "view/platformer/hud.hpp"

#include "view/platformer/camera.hpp"

#include <fmt/format.h>

#include <cstdlib>

namespace burrowbound::platformer {
namespace {

constexpr int banner_ticks = 130;
constexpr int hint_moving_ticks = 200;
constexpr int slide_ticks = 12;
constexpr int hud_text_top = 7;
constexpr std::size_t most_carrots_shown = 6;
constexpr Colour plate_colour = palette::ink[1];

/// An outlined strip, lit along its top.
void draw_plate(const Canvas& canvas, Rect area, Colour colour = plate_colour) {
    canvas.fill_rounded(area.grown(1), palette::black);
    canvas.fill_rounded(area, colour);
    canvas.fill({area.x + 1, area.y, area.width - 2, 1}, mix(colour, palette::ink[4], 80));
}

/// How much of `distance` something still has to slide, `ticks` after it set out.
constexpr int slide_left(int distance, int ticks) {
    const int left = std::max(0, slide_ticks - ticks);
    return distance * left * left / (slide_ticks * slide_ticks);
}

Side way_to(Point from, Point to) {
    const Point way = to - from;
    if (std::abs(way.x) < 2 && std::abs(way.y) > std::abs(way.x)) {
        return way.y < 0 ? Side::Up : Side::Down;
    }
    return way.x < 0 ? Side::Left : Side::Right;
}

} // namespace

int prompt_plate_top(const UiArt& ui, bool low) {
    return low ? screen.height - ui.keycap_height() - 1 : hud_bottom(ui) + 5;
}

void draw_prompt_plate(const Canvas& canvas, const UiArt& ui, std::span<const Prompt> prompts,
                       int top) {
    const int width = ui.prompts_width(prompts);
    const Point at{(screen.width - width) / 2, top};
    draw_plate(canvas, {at.x - 4, at.y - 1, width + 8, ui.keycap_height() + 3});
    ui.draw_prompts(canvas, prompts, at);
}

Hud::Hud(const PlatformerArt& art, const UiArt& ui, const World& world)
    : art_{&art}, ui_{&ui}, shown_score_{world.score()}, goal_{world.goal().kind},
      hint_ticks_{world.level().stage == 1 && !world.hero_spec().has_adventure_moves()
                      ? hint_moving_ticks
                      : 0},
      vitals_{world.inventory()} {
    const auto& objects = world.level().objects;
    for (int index = 0; index < std::ssize(objects) && carrots_.size() < most_carrots_shown;
         ++index) {
        if (objects[index].type == ObjectType::GoldenCarrot) carrots_.push_back(index);
    }
}

void Hud::update(const World& world) {
    ++tick_;
    vitals_.update(world.inventory());
    const int owed = world.score() - shown_score_;
    shown_score_ += owed / 6 + std::clamp(owed, -1, 1);
    goal_age_ = world.goal().kind == goal_ ? goal_age_ + 1 : 0;
    goal_ = world.goal().kind;
    if (hint_ticks_ > 0 && (world.hero().velocity.x != 0 || hint_ticks_ < slide_ticks)) {
        --hint_ticks_;
    }
}

bool Hud::has_more_than_plates() const { return tick_ < banner_ticks || hint_ticks_ > 0; }

void Hud::draw(const Canvas& canvas, const World& world, const SceneOptions& options) const {
    const bool hearts = world.hero_spec().hearts;
    if (hearts) {
        draw_vitals(canvas);
        draw_tool(canvas, world, options);
        draw_carrots(canvas, world);
    } else {
        draw_counters(canvas, world);
    }
    if (world.status() == Status::Playing && (!hearts || world.terrain().lock()))
        draw_goal(canvas, world);
    if (tick_ < banner_ticks && options.stage_title && !options.map)
        draw_banner(canvas, world.level());
    if (hint_ticks_ > 0 && !options.map) draw_hint(canvas, world.level(), options);
}

void Hud::draw_counters(const Canvas& canvas, const World& world) const {
    const Font& font = ui_->font;
    int x = 2;
    for (const auto& [picture, count] :
         {std::pair{ObjectPicture::Coin, world.inventory().count("coin")},
          {ObjectPicture::Gem, world.inventory().count("gem")}}) {
        const std::string text = std::to_string(count);
        const int width = std::max(font.width(text), font.width("00")) + 20;
        draw_plate(canvas, plate(x + 8, width - 8));
        canvas.draw(art_->sprite(picture), {x, ui_->row_height() / 2 - 4});
        font.draw(canvas, text, {x + width - 4, hud_text_top}, {.align = Align::Right});
        x += width + 2;
    }

    const std::string score = fmt::format("{:06}", shown_score_);
    const int width = font.width(std::string(score.size(), '0')) + 8;
    const int left = screen.width - 4 - width;
    draw_plate(canvas, plate(left, width));
    font.draw(canvas, score, {left + 4, hud_text_top},
              {.colour = shown_score_ == world.score() ? palette::white : palette::fire[4]});

    if (!world.level().seed) return;
    const std::string stage = ui_->words.say("hud.level", {{"number", world.level().stage}});
    const int stage_width = font.width(stage) + 8;
    const Rect area = plate(left - 4 - stage_width, stage_width);
    draw_plate(canvas, area, palette::water[1]);
    font.draw(canvas, stage, {area.x + 4, hud_text_top}, {.colour = palette::water[4]});
}

/// Where they are below ground: hearts on the left, and the purse on the right.
void Hud::draw_vitals(const Canvas& canvas) const {
    vitals_.draw_hearts(canvas, art_->small_props, {4, 0});
    const int width = vitals_.purse_width(ui_->font);
    const int left = screen.width - 8 - width;
    draw_plate(canvas, plate(left + 6, width - 2));
    vitals_.draw_purse(canvas, art_->small_props, ui_->font, {left, 1});
}

void Hud::draw_tool(const Canvas& canvas, const World& world, const SceneOptions& options) const {
    constexpr int left = 64;
    constexpr int longest_label = 34;
    const std::optional<Tool> tool = tool_in_hand(world.inventory());
    if (!tool) return;
    Keycap keycap = options.keycap(Button::Tool);
    keycap.label = ui_->font.fit(keycap.label, longest_label);
    draw_plate(canvas, plate(left, tile_size + 2));
    draw_filling(canvas, art_->small_props.cell(possessions[possession_of(*tool).row].sprite),
                 {left + 1, ui_->row_height() / 2 - 4}, world.belt().rest,
                 Toolbelt::recharge[index_of(world.belt().tool)]);
    if (!keycap.label.empty()) ui_->draw_keycap(canvas, keycap, {left + tile_size + 5, 4});
}

/// In the level's order, so that a gap tells where one was missed.
void Hud::draw_carrots(const Canvas& canvas, const World& world) const {
    constexpr int pitch = 12;
    if (carrots_.empty()) return;
    const int width = pitch * static_cast<int>(carrots_.size()) + 6;
    int x = screen.width - 14 - vitals_.purse_width(ui_->font) - width;
    draw_plate(canvas, plate(x, width));
    const Sprite picture = art_->sprite(object_cell(ObjectType::GoldenCarrot));
    for (const int carrot : carrots_) {
        canvas.draw(picture, {x + 1, ui_->row_height() / 2 - 4},
                    {.tint = world.is_used(carrot) ? 0 : with_alpha(palette::ink[2], 190)});
        x += pitch;
    }
}

void Hud::draw_goal(const Canvas& canvas, const World& world) const {
    constexpr std::array labels{"goal.key", "goal.lock", "goal.flag"};
    constexpr std::array pictures{ObjectPicture::Key, ObjectPicture::Lock, ObjectPicture::FlagIcon};
    const Font& font = ui_->font;
    const Goal goal = world.goal();
    const std::string label = ui_->words.say(labels[index_of(goal.kind)]);
    const int width = font.width(label) + 34;
    const int left = (screen.width - width) / 2 - 10;
    const bool is_new = goal_age_ < new_goal_ticks;

    draw_plate(canvas, plate(left + 8, width - 8), is_new ? palette::fire[1] : plate_colour);
    canvas.draw(art_->sprite(pictures[index_of(goal.kind)]), {left, ui_->row_height() / 2 - 4});
    font.draw(canvas, label, {left + 19, hud_text_top});
    const Side way = way_to(cell_of(world.hero().position), goal.cell);
    font.draw(canvas, arrow(way),
              Point{left + width - 8, hud_text_top} + offset(way) * (tick_ / 20 % 2),
              {.colour = palette::fire[4], .align = Align::Centre});
}

void Hud::draw_banner(const Canvas& canvas, const GameLevel& level) const {
    constexpr int room = screen.width - 40;
    const std::string name = level.title.empty()
                                 ? ui_->words.name("place", std::to_string(level.theme.backdrop))
                                 : ui_->words.name("stage_title", level.title);
    const Font& font =
        ui_->heading.can_spell(name) && ui_->heading.width(name) <= room ? ui_->heading : ui_->font;
    const std::string text = font.fit(name, room);
    const int width = font.width(text) + 4 * UiArt::panel_margin;
    const int middle = screen.width / 2 + slide_left(screen.width, tick_) -
                       slide_left(screen.width, banner_ticks - tick_);
    const Rect panel{middle - width / 2, hud_bottom(*ui_) + 6, width,
                     font.cap_height() + 2 * UiArt::panel_margin};
    ui_->draw_panel(canvas, panel);
    font.draw(canvas, text, {middle, panel.y + UiArt::panel_margin},
              {.colour = palette::cream, .align = Align::Centre});
}

void Hud::draw_hint(const Canvas& canvas, const GameLevel& level,
                    const SceneOptions& options) const {
    const auto keycap = [&](Button button) { return options.keycap(button); };
    // Where it would hide the floor, it waits for the banner and takes its place.
    const bool waits = !has_deep_floor(level) && tick_ < banner_ticks;
    if (waits || keycap(Button::Jump).label.empty()) return;
    const std::array<Prompt, 5> prompts{{{keycap(Button::Left), ""},
                                         {keycap(Button::Right), ui_->words.say("prompt.move")},
                                         {keycap(Button::Jump), ui_->words.say("prompt.jump")},
                                         {keycap(Button::Run), ui_->words.say("prompt.run")},
                                         {options.map_keycap, ui_->words.say("prompt.map")}}};
    draw_prompt_plate(canvas.shifted({-slide_left(screen.width, hint_ticks_), 0}), *ui_, prompts,
                      prompt_plate_top(*ui_, has_deep_floor(level)));
}

} // namespace burrowbound::platformer
