#pragma once

#include "cli/figures.hpp"

#include <map>
#include <string>

namespace burrowbound::cli {

struct PlotRequest {
    std::optional<std::string> file;
    /// Unset, they are linearity and leniency, or if there is no level dead ends and seconds.
    std::optional<std::array<Figure, 2>> axes;

    /// Call before the work. Throws InputError for a file that may not be written.
    void validate() const;
};

/// An expressive-range plot: how many stages have each pair of values of two figures.
class RangePlot {
public:
    /// Does nothing unless a plot was asked for. A stage that lacks either figure is left out.
    void add(const Figures& figures, const PlotRequest& request);
    void merge(const RangePlot& other);
    /// Throws InputError if no stage had both figures, or the file cannot be written.
    void write(const PlotRequest& request) const;

private:
    /// For each pair of axes, by the values in thousandths.
    std::map<std::array<Figure, 2>, std::map<std::array<std::int64_t, 2>, std::int64_t>> counts_;
};

} // namespace burrowbound::cli
