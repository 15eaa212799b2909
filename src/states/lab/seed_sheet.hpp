#pragma once

#include "states/frame.hpp"
#include "states/lab/histogram.hpp"

namespace burrowbound::lab {

/// The sides' small pictures in rows that scroll, each seed's A next to its B, with a cursor.
class SeedSheet {
public:
    struct Pick {
        int side = 0;
        int sample = 0;
    };

    explicit SeedSheet(Rect area) : area_{area} {}

    /// Call whenever the sides have changed or grown. With a bar, it shows only the seeds of which
    /// some side is in it. The sides must stay as they are until the next call.
    void show(std::span<const Sampler> sides, std::optional<Bar> bar);
    void rewind() { cursor_ = first_row_ = 0; }
    /// Follows the keys and the pointer. Says whether a picture was clicked.
    bool update(const Frame& frame);
    /// Nothing while the cursor's picture is not made yet.
    std::optional<Pick> picked() const { return at(cursor_); }
    void draw(const Canvas& canvas, const UiArt& ui, Measure measure, bool with_cursor) const;

private:
    /// Places are numbered in reading order.
    std::optional<Pick> at(int place) const;
    Rect area_of(int place) const;
    Rect track() const { return {area_.right() - 3, area_.y, 3, area_.height}; }
    int sides() const { return static_cast<int>(sides_.size()); }
    /// Strips lie one over the other, so that their columns can be compared.
    bool stacked() const { return columns_ == 1; }
    int places() const { return static_cast<int>(seeds_.size()) * sides(); }
    int rows() const { return (places() + columns_ - 1) / columns_; }
    int rows_shown() const;
    void scroll_to(int row);

    Rect area_;
    std::span<const Sampler> sides_;
    std::optional<Bar> bar_;
    std::vector<int> seeds_;
    Point cell_;
    int columns_ = 1;
    int cursor_ = 0;
    int first_row_ = 0;
};

} // namespace burrowbound::lab
