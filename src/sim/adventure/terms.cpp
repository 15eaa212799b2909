#include "sim/adventure/terms.hpp"

namespace burrowbound {

Inventory Terms::first_inventory() const {
    Inventory first{.relics = given, .hardships = Hardships::first(hardships)};
    first.relics.add(kit);
    first.max_health -= Inventory::heart * (kit.size() + int{first.has(Hardship::Frail)});
    first.health = first.max_health;
    return first;
}

const Pack& adventure_pack() {
    static const Pack pack = Pack::built_in("adventure").value();
    return pack;
}

void AdventureOptions::validate() const {
    require_within("the stage", stage, 1, static_cast<int>(pack.stages().size()));
    require_within("the number of hardships", terms.hardships, 0, hardship_count);
    require_within("the relics in a kit", terms.kit.size(), 0, 1);
}

int act_of(const StageDesign& stage) {
    return std::visit([](const auto& design) { return design.act; }, stage);
}

int number_in_its_half(const Pack& pack, int stage) {
    const auto so_far = pack.stages().first(stage);
    return static_cast<int>(std::ranges::count(so_far, so_far.back().index(), &StageDesign::index));
}

} // namespace burrowbound
