#pragma once

#include "states/context.hpp"
#include "states/state.hpp"
#include "view/adventure/cards.hpp"

namespace burrowbound {

/// Pages of pictures, with a card that tells of the chosen one.
class Album final : public State {
public:
    struct Entry {
        Sprite picture;
        adventure::Card card;
        /// If not, only its shadow is shown.
        bool known = true;
    };
    struct Page {
        std::string title;
        /// At least one.
        std::vector<Entry> entries;
    };

    Album(Context& context, std::vector<Page> pages);

    Transition update(const Frame& frame) override;
    void draw(const Canvas& canvas) const override;
    bool is_dialog() const override { return true; }

private:
    const Page& page() const { return pages_[page_]; }
    int count() const { return static_cast<int>(page().entries.size()); }
    int rows_shown() const;
    Rect tab_of(int number) const;
    /// Empty for an entry that is scrolled out of sight.
    Rect cell_of(int index) const;
    Rect card_area() const;
    void turn_to(int number);
    void select(int index);
    void follow_pointer(const Frame& frame);
    void draw_tabs(const Canvas& canvas) const;

    Context& context_;
    std::vector<Page> pages_;
    int page_ = 0;
    int selected_ = 0;
    int first_row_ = 0;
    int ticks_ = 0;
};

} // namespace burrowbound
