#pragma once

#include "bot/platformer/win_measures.hpp"
#include "bot/proof.hpp"
#include "sim/run.hpp"

#include <optional>

namespace burrowbound::cli {

/// What can be printed or plotted of a stage. docs/command-line.md defines each.
enum class Figure : std::uint8_t {
    Jumps,
    Slack,
    Path,
    Leniency,
    Linearity,
    Density,
    Progress,
    Seconds,
    WidestGap,
    Enemies,
    Rooms,
    DeadEnds,
    Locks,
};

/// Those that --measure adds.
inline constexpr std::array measured_figures{Figure::Jumps,    Figure::Slack,     Figure::Path,
                                             Figure::Leniency, Figure::Linearity, Figure::Density};

/// A stage at its beginning, with its proof. Both must outlive it.
class Figures {
public:
    Figures(const Run& run, const bot::Proof& proof) : run_{run}, proof_{proof} {}

    /// Nothing for one that the stage lacks: it is of the other game, or of a win.
    std::optional<double> operator[](Figure figure) const;
    /// Null unless a level was won. It takes far longer than the proof.
    const bot::WinMeasures* win() const;

private:
    const Run& run_;
    const bot::Proof& proof_;
    mutable std::optional<bot::WinMeasures> win_;
};

} // namespace burrowbound::cli
