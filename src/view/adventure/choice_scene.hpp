#pragma once

#include "sim/run.hpp"
#include "view/adventure/cards.hpp"
#include "view/platformer/art.hpp"
#include "view/vitals.hpp"

namespace burrowbound::adventure {

/// A fork in the road, an offer of relics, a shop or a shrine. It keeps its own copy of the run, so
/// that it can still show what was taken after the choice has closed.
class ChoiceScene {
public:
    /// The run must have a choice open. `home` are the siblings found in earlier runs.
    ChoiceScene(const PlatformerArt& art, const UiArt& ui, const Run& run, Siblings home);

    /// After each step of the run.
    void update(const Run& run, const Events& events);
    /// A tick in which the run stands still.
    void animate();
    /// For how long another choice, or none, has been open. 0 while this one is.
    int ticks_since_closed() const { return closed_ ? tick_ - answered_at_ + 1 : 0; }
    void draw(const Canvas& canvas, const SceneOptions& options) const;
    /// Which ware lies under the pointer.
    std::optional<int> ware_at(Point pointer) const;

private:
    static constexpr int ground = 116;

    /// What came of the latest press.
    enum class Answer : std::uint8_t { None, Taken, Refused };

    int count() const { return static_cast<int>(choice_.wares.size()); }
    bool just(Answer answer, int ticks) const {
        return answer_ == answer && tick_ - answered_at_ < ticks;
    }
    void answer(Answer answer);
    Theme theme() const;
    /// The middle of a ware's picture.
    Point place_of(int index) const;
    int rabbit_goal() const;
    Sprite picture_of(const Ware& ware) const;
    Sprite picture_of(Currency currency) const;

    void draw_rabbit(const Canvas& canvas) const;
    void draw_ware(const Canvas& canvas, int index) const;
    void draw_heading(const Canvas& canvas, const std::string& text) const;
    void draw_means(const Canvas& canvas) const;
    void draw_prompts(const Canvas& canvas, const SceneOptions& options) const;
    void draw_chosen_card(const Canvas& canvas) const;

    void draw_fork(const Canvas& canvas, bool with_words) const;
    void draw_sign(const Canvas& canvas, int index) const;
    void draw_road_card(const Canvas& canvas) const;

    void draw_offer(const Canvas& canvas, bool with_words) const;
    /// The cards of an offer, and where each lies.
    std::vector<std::pair<Card, Rect>> offer_rows() const;

    void draw_shop(const Canvas& canvas, bool with_words) const;
    void draw_stall(const Canvas& canvas) const;
    void draw_price(const Canvas& canvas, int index) const;
    void draw_patter(const Canvas& canvas) const;

    void draw_shrine(const Canvas& canvas, bool with_words) const;

    const PlatformerArt* art_;
    const UiArt* ui_;
    /// As it was when the choice opened.
    std::shared_ptr<const Run> run_;
    Siblings home_;
    Choice choice_;
    Inventory inventory_;
    Vitals vitals_;
    Effects effects_;
    int tick_ = 0;
    Answer answer_ = Answer::None;
    int answered_at_ = 0;
    bool closed_ = false;
    int rabbit_x_ = 0;
    int rabbit_step_ = 0;
    bool faces_left_ = false;
    /// These two catch up with the truth over a few ticks.
    int coins_shown_;
    int border_ = screen.width / 2;
};

} // namespace burrowbound::adventure
