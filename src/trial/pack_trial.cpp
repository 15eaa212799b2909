#include "trial/pack_trial.hpp"

namespace burrowbound::trial {

Problems try_layouts(const Pack& pack) {
    Problems problems;
    for (const Layout& layout : pack.layouts()) append(problems, try_layout(layout, pack));
    return problems;
}

std::optional<Problems> try_only(const Pack& pack, const Hero& hero, std::string_view text) {
    std::optional<Problems> problems;
    const auto is_meant = [&](std::string_view name, std::string_view file) {
        return name.find(text) != std::string_view::npos ||
               file.find(text) != std::string_view::npos;
    };
    const auto add = [&](const Problems& more) {
        if (!problems) problems.emplace();
        append(*problems, more);
    };
    for (const Layout& layout : pack.layouts()) {
        if (is_meant(layout.name, layout.sources[0].file)) add(try_layout(layout, pack));
    }
    for (const Piece& piece : pack.pieces()) {
        if (is_meant(piece.name.text, piece.name.file)) add(try_piece(piece, hero));
    }
    for (const Pattern& pattern : pack.patterns()) {
        if (is_meant(pattern.name.text, pattern.name.file)) add(try_pattern(pattern, hero));
    }
    return problems;
}

} // namespace burrowbound::trial
