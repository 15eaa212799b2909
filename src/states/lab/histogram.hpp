#pragma once

#include "states/lab/sampler.hpp"
#include "view/ui/ui_art.hpp"

namespace burrowbound::lab {

/// Of setting A, and of B.
inline constexpr std::array<palette::Ramp, 2> side_colours{palette::water, palette::fire};

/// The values from `least` to `most`, both included.
struct Bar {
    int least = 0;
    int most = 0;

    bool holds(int value) const { return least <= value && value <= most; }
    int count_in(const Sampler& side) const;
    friend bool operator==(Bar, Bar) = default;
};

/// A verdict is a sign.
std::string value_text(Measure measure, int value);
/// Both are rounded to the nearest, and need a side with some samples.
std::string mean_text(const Sampler& side);
std::string percent_text(int count, const Sampler& side);

/// The tallies of one side or two, as shares of their seeds on one axis.
class Histogram {
public:
    /// The sides must outlive it.
    Histogram(std::span<const Sampler> sides, Measure measure, Rect area);

    std::span<const Bar> bars() const { return bars_; }
    /// From the top of the chart to its label.
    Rect area_of(int bar) const;
    void draw(const Canvas& canvas, const UiArt& ui, std::optional<Bar> chosen) const;

private:
    void draw_labels(const Canvas& canvas, const Font& font) const;
    void draw_mean(const Canvas& canvas, std::size_t side) const;
    int baseline() const;

    std::span<const Sampler> sides_;
    Measure measure_;
    Rect area_;
    std::vector<Bar> bars_;
};

} // namespace burrowbound::lab
