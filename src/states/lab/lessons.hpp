#pragma once

#include "states/context.hpp"
#include "states/lab/subject.hpp"
#include "states/state.hpp"

#include <span>

namespace burrowbound::lab {

/// A fixed seed, a question about it, and one switch that answers it.
struct Lesson {
    struct Scene {
        Subject options;
        int step = 0;
    };

    /// In the catalogue's families lesson.*.
    std::string_view name;
    Scene question;
    Scene answer;
    /// The cell that the text points to, or as x the column.
    std::optional<Point> focus;

    /// From 1.
    int number() const;
    std::string text(const Context& context, bool answered) const;
};

inline constexpr int lesson_count = 8;
std::span<const Lesson, lesson_count> lessons();

std::unique_ptr<State> open_lesson(Context& context, const Lesson& lesson);

} // namespace burrowbound::lab
