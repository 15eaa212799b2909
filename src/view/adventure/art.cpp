#include "view/adventure/art.hpp"

namespace burrowbound {
namespace {

int sibling_column(SiblingPose pose, int ticks) {
    enum : std::uint8_t { Rest, Breath, Blink, Leap, Landing, Cheer, Tears };
    switch (pose) {
    case SiblingPose::Idle: break;
    case SiblingPose::Run: return ticks / 6 % 2 == 0 ? Leap : Landing;
    case SiblingPose::Cheer: return ticks / 8 % 3 == 2 ? Breath : Cheer;
    case SiblingPose::Cry: return ticks / 20 % 5 == 4 ? Breath : Tears;
    }
    if (ticks / 6 % 32 == 12) return Blink;
    return ticks / 24 % 2 == 0 ? Rest : Breath;
}

} // namespace

Sprite sibling_frame(const Sheet& sheet, Sibling sibling, SiblingPose pose, int ticks) {
    const int row = static_cast<int>(sibling);
    return sheet.cell(sibling_column(pose, ticks + 37 * row), row);
}

AdventureArt::AdventureArt(const SheetLoader& load)
    : icons_{load({"relics.png", icon_size, icon_size, relics_per_family, family_count + 2})},
      siblings_{load(sibling_sheet)}, furniture_{load({"furniture.png", 32, 32, 4, 8})},
      pedlar_{load({"pedlar.png", 32, 32, 4, 1})},
      landmarks_{load({"landmarks.png", 128, 104, 2, 1})} {}

Sprite AdventureArt::furniture(Furniture piece) const {
    const Sprite cell = furniture_.cell(static_cast<int>(piece));
    switch (piece) {
    case Furniture::PictureFrame: return cell.part({0, 0, 22, 24});
    case Furniture::Awning: return cell.part({0, 0, 16, 19});
    case Furniture::Counter: return cell.part({0, 0, 32, 24});
    case Furniture::Post: return cell.part({0, 0, 6, 16});
    case Furniture::Board: return cell.part({0, 0, 16, 16});
    case Furniture::BoardPoint: return cell.part({0, 0, 16, 28});
    case Furniture::Panelling: return cell.part({0, 0, 32, 14});
    default: return cell;
    }
}

} // namespace burrowbound
