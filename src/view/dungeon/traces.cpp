#include "view/dungeon/traces.hpp"

namespace burrowbound::dungeon {
namespace {

constexpr int trace_life = 48;
constexpr int trace_fade = 16;
constexpr int tool_life = 28;
/// The last row of the burrower's sheet has three cells of a hole, then two of a furrow.
constexpr int traces_row = 3, furrow_column = 3;
constexpr int blast_row = 6, blast_frames = 4, blast_frame_ticks = 4;

} // namespace

void Traces::update(const World& world, const Events& events) {
    if (events.has(Event::RoomEntered)) traces_.clear();
    for (Trace& trace : traces_) ++trace.age;
    std::erase_if(traces_, [](const Trace& trace) { return trace.age >= trace_life; });
    for (const PlacedEvent& placed : events) {
        if (placed.event == Event::Dived || placed.event == Event::Surfaced)
            traces_.push_back({Kind::Hole, placed.at()});
        if (placed.event == Event::RadishBurst) traces_.push_back({Kind::Blast, placed.at()});
    }
    const Body& hero = world.hero();
    const std::optional<Tool> tool = tool_in_hand(world.inventory());
    const bool recharged = events.has(Event::ToolReady) && tool && is_ready(world.live(), *tool);
    tool_ticks_ = recharged || events.has(Event::ToolSwapped) ? tool_life : tool_ticks_ - 1;
    if (tool_ticks_ < 0 || hero.pose > Pose::Swing) tool_ticks_ = 0;
    if (burrowed(hero) && hero.timer >= 2 && hero.timer % 2 == 0) {
        traces_.push_back({Kind::Furrow, to_pixels(hero.position) + Point{0, hero.timer / 2 % 2}});
    }
}

void Traces::draw_on_floor(const Canvas& room, const DungeonArt& art) const {
    for (const Kind kind : {Kind::Furrow, Kind::Hole}) {
        for (const Trace& trace : traces_) {
            if (trace.kind != kind) continue;
            const int column = kind == Kind::Hole ? std::min(trace.age / 12, 2)
                                                  : furrow_column + int{trace.age >= 20};
            const int opacity = 255 * std::min(trace_life - trace.age, trace_fade) / trace_fade;
            draw_centred(room, art.burrower.cell(column, traces_row), trace.at + Point{0, 1},
                         {.opacity = static_cast<std::uint8_t>(opacity)});
        }
    }
}

void Traces::draw_in_air(const Canvas& room, const DungeonArt& art, const World& world) const {
    if (const auto tool = tool_in_hand(world.inventory()); tool && tool_ticks_ > 0) {
        const int rise = 24 + std::min(tool_life - tool_ticks_, 4);
        draw_centred(room, art.tool(*tool), to_pixels(world.hero().position) - Point{0, rise},
                     {.opacity = static_cast<std::uint8_t>(std::min(32 * tool_ticks_, 255))});
    }
    for (const Trace& trace : traces_) {
        const int frame = trace.age / blast_frame_ticks;
        if (trace.kind != Kind::Blast || frame >= blast_frames) continue;
        draw_centred(room, art.blade.cell(frame, blast_row), trace.at - Point{0, 2 + frame});
    }
}

} // namespace burrowbound::dungeon
