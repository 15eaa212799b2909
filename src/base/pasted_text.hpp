#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>

namespace burrowbound {

/// What a person means by typed or pasted UTF-8. Marks that cannot be seen are dropped, blanks that
/// pass for a space become one, and every kind of blank is taken off both ends.
inline std::string as_it_looks(std::string_view text) {
    using Characters = std::initializer_list<std::string_view>;
    const Characters spaces{"\u00a0", "\u2000", "\u2001", "\u2002", "\u2003", "\u2004", "\u2005",
                            "\u2006", "\u2007", "\u2008", "\u2009", "\u200a", "\u202f", "\u205f"};
    // The soft hyphen, zero-width spaces, the byte order mark, and marks of writing direction.
    // NOLINTBEGIN(misc-misleading-bidirectional): they are escaped, and each stands alone
    const Characters unseen{"\u00ad", "\u180e", "\u200b", "\u2060", "\ufeff", "\u061c",
                            "\u200e", "\u200f", "\u202a", "\u202b", "\u202c", "\u202d",
                            "\u202e", "\u2066", "\u2067", "\u2068", "\u2069"};
    // NOLINTEND(misc-misleading-bidirectional)
    // Inside a text these mean something: a joiner, for one, makes two emoji into a third.
    const Characters margins{" ",      "\t",     "\r",     "\n",     "\v",     "\f",    "\u0085",
                             "\u1680", "\u200c", "\u200d", "\u2028", "\u2029", "\u3000"};
    const auto take = [](std::string_view& from, Characters characters, bool at_end = false) {
        const auto found = std::ranges::find_if(characters, [&](std::string_view one) {
            return at_end ? from.ends_with(one) : from.starts_with(one);
        });
        if (found == characters.end()) return false;
        from = from.substr(at_end ? 0 : found->size(), from.size() - found->size());
        return true;
    };

    std::string seen;
    while (!text.empty()) {
        if (take(text, spaces)) {
            seen += ' ';
        } else if (!take(text, unseen)) {
            seen += text.front();
            text.remove_prefix(1);
        }
    }
    std::string_view inner = seen;
    while (take(inner, margins) || take(inner, margins, true)) {
    }
    return std::string{inner};
}

} // namespace burrowbound
