#include "states/lab/level_study.hpp"

#include "bot/platformer/prover.hpp"
#include "states/navigation.hpp"

#include <algorithm>

namespace burrowbound::lab {

LevelStudy::LevelStudy(const LevelOptions& options, const std::optional<Hero>& chosen)
    : options_{options}, player_{chosen.value_or(hero_for(options))}, maker_{options} {
    if (options.gaps != Gaps::Fill) return;
    LevelMaker ahead = maker_;
    while (ahead.columns_made() < columns()) ahead.step();
    while (!ahead.done()) {
        ahead.step();
        fills_.push_back(ahead.report().column);
    }
}

void LevelStudy::make_step() {
    maker_.step();
    ++made_steps_;
    if (made_steps_ <= std::ssize(drawn_)) return;
    const ColumnReport made = report();
    if (!made.filled()) drawn_.push_back(!made.piece.empty());
    for (const Repair repair : made.repairs) {
        if (repair == Repair::Reserved) continue;
        repairs_.insert(std::ranges::upper_bound(repairs_, made.column, {}, &RepairMark::column),
                        {made.column, repair});
    }
}

void LevelStudy::seek(int step) {
    step_ = step;
    const int wanted = std::min(step, enemy_step() - 1);
    if (wanted < made_steps_) {
        maker_ = LevelMaker{options_};
        made_steps_ = 0;
        std::erase_if(repairs_,
                      [](RepairMark mark) { return mark.repair == Repair::FilledAfterwards; });
    }
    while (made_steps_ < wanted) make_step();
    if (step >= enemy_step() && !finished_) {
        finished_ = std::make_shared<const GameLevel>(generate_level(options_));
    }
    if (phase() >= LevelPhase::Bot && provable() && !proof_) send_bot();
}

void LevelStudy::send_bot() {
    platformer::World world{finished_, {}, player_};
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
    return step_ >= enemy_step() ? *finished_ : maker_.level();
}

ColumnReport LevelStudy::report_of(int column) const {
    LevelMaker maker{options_};
    while (maker.columns_made() <= column) maker.step();
    return maker.report();
}

bool LevelStudy::is_chasm(int column) const {
    return column < columns_made() && !drawn_[column] && !first_ground(level().tiles, column);
}

std::optional<int> LevelStudy::step_that_filled(int column) const {
    const auto fill = std::ranges::lower_bound(fills_, column);
    const int step = columns() + 1 + static_cast<int>(fill - fills_.begin());
    if (fill == fills_.end() || *fill != column || step > step_) return std::nullopt;
    return step;
}

LevelPhase LevelStudy::phase() const {
    if (step_ == 0) return LevelPhase::Ready;
    if (step_ <= columns()) return LevelPhase::Column;
    if (step_ < enemy_step()) return LevelPhase::Fill;
    if (step_ == enemy_step()) return LevelPhase::Enemies;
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
    const std::size_t walked = step_ - enemy_step();
    return std::span{path_}.first(1 + (path_.size() - 1) * walked / columns());
}

} // namespace burrowbound::lab
