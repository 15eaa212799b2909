#pragma once

#include "states/lab/prompt_buttons.hpp"
#include "states/lab/seed_sheet.hpp"
#include "states/menus/menu.hpp"

namespace burrowbound::lab {

/// What the many-seeds view is set to. A lab keeps it while one of the seeds is looked into.
struct Comparison {
    explicit Comparison(Subject subject)
        : present{std::move(subject)},
          measure{present.index() == 0 ? Measure::Depth : Measure::WidestGap} {}

    /// Changes the present settings, and gives A their seed.
    void set(Subject subject);

    Subject present;
    /// A, with the same first seed. The present settings are then B.
    std::optional<Subject> pinned;
    Measure measure;
    /// The one whose seeds the sheet shows.
    std::optional<Bar> bar;
};

/// A sheet of small results beside their histogram, for one setting or two. It lies over a lab.
class ManySeeds final : public State {
public:
    using Open = std::function<Transition(const Subject&)>;

    ManySeeds(Context& context, std::shared_ptr<Comparison> comparison, Open open);
    ManySeeds(const ManySeeds&) = delete;
    ManySeeds& operator=(const ManySeeds&) = delete;

    Transition update(const Frame& frame) override;
    void draw(const Canvas& canvas) const override;
    void draw_covered(const Canvas& canvas) const override;

    /// A and B, or only the present settings.
    std::span<const Sampler> sides() const { return sides_; }
    Histogram histogram() const;

private:
    enum class Act : std::uint8_t {
        Open,
        NewSeeds,
        Leave,
        Settings,
        Pin,
        NextMeasure,
        EarlierMeasure,
        NextBar,
        RowUp,
        RowDown,
    };

    void change(const Subject& present);
    void start_over();
    void sample();
    std::optional<Act> chosen_act(const Frame& frame) const;
    Transition perform(Act act);
    Transition work_settings(Frame frame, std::optional<Act> act);
    std::optional<Bar> next_bar() const;
    void choose_bar(std::optional<Bar> bar);

    std::vector<PromptButton<Act>> buttons() const;
    Rect sheet_area() const;
    Rect settings_area() const;
    Rect page_area() const;
    Rect spinner_area() const;
    Rect foot_area() const;
    void draw_top_bar(const Canvas& canvas) const;
    void draw_page(const Canvas& canvas) const;
    void draw_summary(const Canvas& canvas, std::size_t side, Rect line) const;
    void draw_foot(const Canvas& canvas) const;
    int draw_tag(const Canvas& canvas, std::size_t side, Point at) const;

    Context& context_;
    std::shared_ptr<Comparison> set_;
    Open open_;
    std::vector<Sampler> sides_;
    SeedSheet sheet_;
    Menu settings_;
    bool in_settings_ = false;
    std::optional<Point> pointer_;
};

} // namespace burrowbound::lab
