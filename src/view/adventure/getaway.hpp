#pragma once

#include "view/dungeon/art.hpp"
#include "view/platformer/art.hpp"
#include "view/ui/ui_art.hpp"

namespace burrowbound::adventure {

/// Below a beaten boss, the Mole King brings the roof down and escapes with his sack. The last
/// time, he has lost the sack, and the roof falls on him.
class Getaway {
public:
    static constexpr int length = 9 * ticks_per_second;

    enum class Meeting : std::uint8_t { First, Again, Last };

    Getaway(const PlatformerArt& art, const DungeonArt& dungeon_art, const UiArt& ui,
            Sibling captive, Meeting meeting);

    /// Advances a tick, and returns what is to be heard.
    Events update();
    bool over() const { return tick_ >= length; }
    void draw(const Canvas& canvas, const SceneOptions& options) const;

private:
    bool is_last() const { return meeting_ == Meeting::Last; }
    Point heap_foot() const;
    Point running_off(Point from) const;
    void draw_sack(const Canvas& canvas) const;
    void draw_king(const Canvas& canvas) const;
    void draw_rockfall(const Canvas& canvas) const;
    void draw_rabbit(const Canvas& canvas) const;
    void draw_freed_captive(const Canvas& canvas) const;
    void draw_lost_crown(const Canvas& canvas) const;
    void draw_words(const Canvas& canvas) const;

    const PlatformerArt* art_;
    const DungeonArt* dungeon_art_;
    const UiArt* ui_;
    Sibling captive_;
    Meeting meeting_;
    Effects effects_;
    int tick_ = 0;
};

} // namespace burrowbound::adventure
