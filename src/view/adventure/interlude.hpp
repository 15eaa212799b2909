#pragma once

#include "view/adventure/choice_scene.hpp"

#include <deque>

namespace burrowbound::adventure {

/// All that an adventure shows beside its worlds: the choices, the wipes between them, and a line
/// of news when something is gained or lost.
class Interlude {
public:
    /// `home` are the siblings found in earlier runs.
    Interlude(const PlatformerArt& art, const UiArt& ui, const Run& run, Siblings home);

    /// After each step of the run, or with no events while the run stands still.
    void update(const Run& run, const Events& events);
    /// True, once a tick, while the run must wait for a closed choice to show what was taken.
    bool lingers(const Run& run);
    /// Null while the world is to be drawn.
    const ChoiceScene* scene() const { return scene_ ? &*scene_ : nullptr; }
    std::optional<Sibling> captive() const { return kings_captive(home_, freed_); }
    bool has_news() const { return !news_.empty(); }
    /// In place of the world if there is a scene, and otherwise over it.
    void draw(const Canvas& canvas, const SceneOptions& options) const;

private:
    struct News {
        std::string text;
        std::variant<Relic, Sibling, Token> subject;
        SiblingPose pose = SiblingPose::Cheer;
    };

    void open(const Run& run);
    void tell(News news);
    void tell_of_captive(const Run& run, const Events& events);
    void tell_the_story(const Run& run, const Events& events);
    void gather_news(const Run& run, const Events& events);
    void draw_news(const Canvas& canvas) const;

    const PlatformerArt* art_;
    const UiArt* ui_;
    Siblings home_;
    std::optional<ChoiceScene> scene_;
    int opening_ticks_ = 0;
    std::deque<News> news_;
    int news_ticks_ = 0;
    int news_bottom_ = 0;
    /// As of the step before.
    Siblings freed_;
    int coins_;
    bool fallen_;
};

} // namespace burrowbound::adventure
