#include "states/lab/level_study.hpp"

#include "bot/platformer/prover.hpp"
#include "sim/run_spec.hpp"

#include <algorithm>

namespace burrowbound::lab {

void LevelStudy::seek(int step) {
    step_ = step;
    const int wanted = std::min(step, columns());
    if (wanted < columns_made()) maker_ = LevelMaker{options_};
    while (columns_made() < wanted) {
        maker_.step();
        if (columns_made() <= columns_reported_) continue;
        for (const Repair repair : report().repairs) {
            if (repair != Repair::Reserved) repairs_.push_back({columns_reported_, repair});
        }
        ++columns_reported_;
    }
    if (step > columns() && !finished_) {
        finished_ = std::make_shared<const GameLevel>(generate_level(options_));
    }
    if (phase() >= LevelPhase::Bot && provable() && !proof_) send_bot();
}

void LevelStudy::send_bot() {
    platformer::World world{finished_, {}, hero_of(&options_.pack)};
    proof_ = bot::prove(world, {.plain_jumps = true});
    const auto note_hero = [&] {
        heroes_.push_back(world.hero());
        path_.push_back(platformer::to_pixels(world.hero_box().centre()));
    };
    note_hero();
    for (const Input input : proof_->inputs) {
        world.step(input);
        note_hero();
    }
    vacated_ = *finished_;
    std::erase_if(vacated_.objects,
                  [](LevelObject object) { return object.type == ObjectType::Start; });
}

const GameLevel& LevelStudy::level() const {
    if (proof() != nullptr) return vacated_;
    return step_ > columns() ? *finished_ : maker_.level();
}

LevelPhase LevelStudy::phase() const {
    if (step_ == 0) return LevelPhase::Ready;
    if (step_ <= columns()) return LevelPhase::Column;
    if (step_ == columns() + 1) return LevelPhase::Enemies;
    return step_ < steps() ? LevelPhase::Bot : LevelPhase::Done;
}

std::span<const RepairMark> LevelStudy::repairs(int first, int end) const {
    const auto from = [&](int column) {
        return std::ranges::lower_bound(repairs_, std::min(column, columns_made()), {},
                                        &RepairMark::column);
    };
    return {from(first), from(end)};
}

std::span<const Point> LevelStudy::path() const {
    if (proof() == nullptr) return {};
    const std::size_t walked = step_ - columns() - 1;
    return std::span{path_}.first(1 + (path_.size() - 1) * walked / columns());
}

} // namespace burrowbound::lab
