#pragma once

#include "sim/adventure/siblings.hpp"
#include "view/sheet.hpp"

namespace burrowbound {

enum class SiblingPose : std::uint8_t { Idle, Run, Cheer, Cry };

/// A row for each sibling, facing right, with the feet in the middle of a cell's bottom edge.
inline constexpr SheetSpec sibling_sheet{"siblings.png", 20, 24, 7, sibling_count};

/// The frame for a pose that has been held for `ticks`. No two siblings keep the same time.
Sprite sibling_frame(const Sheet& sheet, Sibling sibling, SiblingPose pose, int ticks);

/// The small pictures that follow the families' marks in the sheet of relics.
enum class Token : std::uint8_t { Unknown, Meal, Map, FreshOffer, HeartContainer, Coin, Hardship };

/// The cells of furniture.png that follow the siblings' belongings. Those before Lamp and the
/// candle stand on the foot of their cells.
enum class Furniture : std::uint8_t {
    Book = sibling_count,
    Table,
    Crown,
    Barrel,
    Signpost,
    MoleHole,
    Sack,
    Lamp,
    Candle,
    GutteringCandle,
    PictureFrame,
    Bunting,
    Awning,
    Counter,
    Post,
    Board,
    BoardPoint,
    Wall,
    Panelling,
    Roots,
};

enum class PedlarPose : std::uint8_t { Rest, Blink, Delight, Regret };

/// The sheets of the adventure outside its stages. Their sources give their layouts.
class AdventureArt {
public:
    static constexpr int icon_size = 16;

    explicit AdventureArt(const SheetLoader& load);

    Sprite icon(Relic relic) const { return icons_.cell(static_cast<int>(relic)); }
    /// A mark of 9 px in the middle of its cell.
    Sprite icon(Family family) const { return icons_.cell(relic_count + static_cast<int>(family)); }
    Sprite icon(Token token) const {
        return icons_.cell(relic_count + family_count + static_cast<int>(token));
    }
    Sprite sibling(Sibling who, SiblingPose pose, int ticks) const {
        return sibling_frame(siblings_, who, pose, ticks);
    }
    /// What a sibling sets up in the warren.
    Sprite belongings(Sibling who) const { return furniture_.cell(static_cast<int>(who)); }
    /// One that is laid side by side or stretched is cut to its own size.
    Sprite furniture(Furniture piece) const;
    Sprite pedlar(PedlarPose pose) const { return pedlar_.cell(static_cast<int>(pose)); }
    Sprite oak() const { return landmarks_.cell(0); }
    Sprite statue() const { return landmarks_.cell(1); }

private:
    Sheet icons_;
    Sheet siblings_;
    Sheet furniture_;
    Sheet pedlar_;
    Sheet landmarks_;
};

} // namespace burrowbound
