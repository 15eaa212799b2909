#include "launch/art.hpp"

namespace burrowbound {

Art::Art(const SheetLoader& find_sheet, const FontReader& read_font)
    : load{[this, find_sheet](const SheetSpec& spec) {
          return unread_.emplace_back(find_sheet(spec));
      }},
      ui{load, read_font} {
    // Backdrops are read when first shown, which is too late to learn that one is missing.
    for (int number = 0; number < Theme::backdrops; ++number)
        find_sheet(platformer::backdrop_sheet(number));
}

bool Art::read_ahead() {
    if (unread_.empty()) return false;
    unread_.front().image();
    unread_.pop_front();
    return true;
}

} // namespace burrowbound
