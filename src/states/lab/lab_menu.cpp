#include "states/lab/lab_state.hpp"
#include "states/lab/labs.hpp"
#include "states/lab/many_seeds.hpp"
#include "states/menus/dialog.hpp"
#include "states/menus/options.hpp"

namespace burrowbound::lab {
namespace {

constexpr int lab_menu_width = 150;

MenuItem lesson_item(Context& context, std::string label, const Lesson& lesson) {
    return {.label = std::move(label),
            .choose =
                [&context, &lesson] {
                    return Transition{Transition::Kind::Go, open_lesson(context, lesson)};
                },
            .hint = context.ui.words.name("lesson.hint", lesson.name)};
}

Transition open_lesson_list(Context& context) {
    std::vector<MenuItem> items;
    for (const Lesson& lesson : lessons()) {
        const std::string label = context.say(
            "lesson.row", {{"number", lesson.number()},
                           {"title", context.ui.words.name("lesson.title", lesson.name)}});
        items.push_back(lesson_item(context, label, lesson));
    }
    return push<Dialog>(context, DialogSpec{context.say("lab.lessons"), std::move(items)});
}

} // namespace

Transition LabState::open_many_seeds() {
    if (!comparison_) comparison_ = std::make_shared<Comparison>(subject_);
    // Back from looking into one of its seeds, the view is as it was left.
    if (opened_ != subject_) comparison_->set(subject_);
    return push<ManySeeds>(context_, comparison_, [this](const Subject& chosen) {
        if (stepper_for(chosen) != stepper_for(subject_)) return open_lab(context_, chosen);
        take(opened_.emplace(chosen));
        show(0, std::nullopt);
        return pop_all();
    });
}

Transition LabState::to_other_lab() const {
    return open_lab(context_, counterpart_of(context_, subject_));
}

Transition LabState::open_menu() {
    playback_.set_running(false);
    std::vector<MenuItem> items;
    if (lesson_ != nullptr && lesson_->number() < lesson_count) {
        items.push_back(
            lesson_item(context_, context_.say("lab.next_lesson"), lessons()[lesson_->number()]));
        items.back().icon = Icon::Play;
    }
    items.push_back({context_.say("lab.lessons"), Icon::Book,
                     [this] { return open_lesson_list(context_); },
                     context_.say("lab.lessons.hint")});
    items.push_back({context_.say("lab.many"), Icon::Seed, [this] { return open_many_seeds(); },
                     context_.say("lab.many.hint")});
    if (pack_in(subject_).name() != "adventure") {
        const auto to_adventure = [this] {
            const Subject usual = is_of_levels() ? Subject{LevelOptions{}} : DungeonOptions{};
            return open_lab(context_,
                            with_pack(with_seed(usual, seed_in(subject_)), adventure_pack()));
        };
        items.push_back({context_.say("lab.adventure"), Icon::Rabbit, to_adventure,
                         context_.say("lab.adventure.hint")});
    }
    items.push_back({context_.say(is_of_levels() ? "lab.to_dungeon" : "lab.to_levels"), Icon::Flask,
                     [this] { return to_other_lab(); }, context_.say("lab.other.hint")});
    items.back().draw_value = [this](const Canvas& canvas, Point right, bool) {
        const Keycap key = context_.keycap(Key::L, PadButton::Back);
        context_.ui.draw_keycap(canvas, key, right - Point{context_.ui.keycap_width(key), 2});
    };

    MenuItem counting =
        switch_item(context_, context_.say("lab.count_from_one"), Icon::Gear,
                    context_.settings.count_from_one, context_.say("lab.count_from_one.hint"));
    counting.adjust = [this, toggle = counting.adjust](int change) {
        toggle(change);
        seek(step());
    };
    items.push_back(std::move(counting));
    return push<Dialog>(context_,
                        DialogSpec{context_.say("lab.menu"), std::move(items), lab_menu_width});
}

} // namespace burrowbound::lab
