#include "launch/art.hpp"

#include <algorithm>

namespace burrowbound {

Art::Art(const SheetLoader& find_sheet, const FontReader& read_font)
    : load{[this, find_sheet](const SheetSpec& spec) {
          // Several views ask for some sheets, and share the pixels.
          const auto known = std::ranges::find(unread_, spec.file,
                                               [](const Sheet& sheet) { return sheet.spec.file; });
          Sheet sheet = known != unread_.end() ? *known : unread_.emplace_back(find_sheet(spec));
          sheet.spec = spec;
          return sheet;
      }},
      ui{load, read_font} {
    // Backdrops are read when first shown, which is too late to learn that one is missing.
    for (int number = 0; number < Theme::backdrops; ++number)
        find_sheet(platformer::backdrop_sheet(number));
}

bool Art::read_ahead() {
    if (unread_.empty()) return false;
    unread_.front().whole();
    unread_.pop_front();
    return true;
}

} // namespace burrowbound
