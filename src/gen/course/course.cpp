#include "gen/course/course.hpp"

namespace burrowbound {

std::shared_ptr<const Course> plan_course(const LevelOptions& options) {
    if (options.raw || options.pack.patterns().empty()) return nullptr;
    const LevelDesign design = options.pack.level(options.stage);
    if (design.length == 0) return nullptr;

    const Biome biome = options.chosen_biome().value_or(Biome::Meadow);
    const LevelShape shape = options.chosen_shape();
    // The two roads of a fork differ in more than their looks.
    const Rng rng =
        Rng::stream(options.seed.value(), Stream::Course, options.stage).branch(index_of(biome));
    Dealer dealer{options.pack.patterns(), design, biome, shape, rng.branch(0)};
    auto course = std::make_shared<Course>();
    if (shape == LevelShape::Open) {
        lay_open_course(*course, dealer, rng.branch(1), options.bush);
        return course;
    }
    const Piece& whole = course->pieces.emplace_back(
        grid_course(dealer, shape, design.collapse > 0, rng.branch(1), course->record));
    const int columns = whole.tiles.width();
    course->rows = whole.tiles.height();
    course->sites = {{&whole, 0, columns}, {nullptr, columns, columns}};
    return course;
}

std::optional<CourseRecord> course_record(const LevelOptions& options) {
    options.validate();
    const auto course = plan_course(options);
    return course ? std::optional{course->record} : std::nullopt;
}

} // namespace burrowbound
