#include "cli/range_plot.hpp"

#include "base/enum_names.hpp"
#include "base/round_step.hpp"
#include "base/utf8_path.hpp"
#include "cli/measures.hpp"
#include "cli/streams.hpp"
#include "formats/outputs.hpp"
#include "formats/refuse.hpp"

#include <algorithm>
#include <cmath>

namespace burrowbound::cli {
namespace {

using PlotCounts = std::map<std::array<std::int64_t, 2>, std::int64_t>;

constexpr std::int64_t parts_in_one = 1000;
constexpr std::int64_t most_bins = 30;
constexpr double plot_side = 420;
constexpr double plot_left = 70;
constexpr double plot_top = 40;

/// Equal bins of a round size, which cover the values. Whole numbers get whole bins.
struct Axis {
    Axis(const PlotCounts& counts, std::size_t which) {
        std::int64_t least = counts.begin()->first[which];
        std::int64_t most = least;
        bool whole = true;
        for (const auto& [values, count] : counts) {
            least = std::min(least, values[which]);
            most = std::max(most, values[which]);
            whole = whole && values[which] % parts_in_one == 0;
        }
        step = std::max(round_step(least, most, most_bins), whole ? parts_in_one : 1);
        first = least / step;
        bins = most / step - first + 1;
    }

    std::int64_t bin_of(std::int64_t value) const { return value / step - first; }
    double bin_size() const { return plot_side / static_cast<double>(bins); }
    /// The middle of a bin of one whole number, and otherwise its lower edge.
    double label_place(std::int64_t bin) const {
        return (static_cast<double>(bin) + (step == parts_in_one ? 0.5 : 0)) * bin_size();
    }
    bool has_label(std::int64_t bin) const {
        return bins <= 8 || (first + bin) % (bins <= 16 ? 2 : 5) == 0;
    }
    double value_of(std::int64_t bin) const {
        return static_cast<double>((first + bin) * step) / parts_in_one;
    }

    std::int64_t step;
    std::int64_t first;
    std::int64_t bins;
};

std::string svg_text(double x, double y, std::string_view anchor, const auto& text) {
    return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}">{}</text>)"
                       "\n",
                       x, y, anchor, text);
}

std::string svg_of(const PlotCounts& counts, std::array<Figure, 2> axes) {
    const Axis across{counts, 0};
    const Axis up{counts, 1};
    PlotCounts binned;
    std::int64_t total = 0;
    std::int64_t fullest = 0;
    for (const auto& [values, count] : counts) {
        total += count;
        fullest =
            std::max(fullest, binned[{across.bin_of(values[0]), up.bin_of(values[1])}] += count);
    }
    constexpr double bottom = plot_top + plot_side;
    std::string svg =
        fmt::format(R"({} width="520" height="520" font-family="sans-serif" font-size="13">
<rect width="520" height="520" fill="white"/>
<rect x="{}" y="{}" width="{}" height="{}" fill="none" stroke="#463e63"/>
)",
                    plot_opening, plot_left, plot_top, plot_side, plot_side);
    for (const auto& [bin, count] : binned) {
        const double share = static_cast<double>(count) / static_cast<double>(fullest);
        svg += fmt::format(
            R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" fill="#1b2a5e" fill-opacity="{:.2f}"><title>{}</title></rect>)"
            "\n",
            plot_left + static_cast<double>(bin[0]) * across.bin_size(),
            bottom - static_cast<double>(bin[1] + 1) * up.bin_size(), across.bin_size(),
            up.bin_size(), 0.12 + 0.88 * share, count);
    }
    for (std::int64_t bin = 0; bin < most_bins; ++bin) {
        if (bin < across.bins && across.has_label(bin)) {
            svg += svg_text(plot_left + across.label_place(bin), bottom + 18, "middle",
                            across.value_of(bin));
        }
        if (bin < up.bins && up.has_label(bin)) {
            svg +=
                svg_text(plot_left - 6, bottom + 4 - up.label_place(bin), "end", up.value_of(bin));
        }
    }
    return svg + svg_text(plot_left + plot_side / 2, bottom + 42, "middle", enum_name(axes[0])) +
           svg_text(10, plot_top - 14, "start", enum_name(axes[1])) +
           svg_text(plot_left + plot_side, plot_top - 14, "end",
                    fmt::format("{} in all; the darkest cell has {}", total, fullest)) +
           "</svg>\n";
}

} // namespace

void PlotRequest::validate() const {
    if (axes && !file) refuse("--axes needs --plot");
    if (file == standard_stream) refuse("--plot needs the name of a file, not -");
    if (file) check_output(path_from_utf8(*file), OutputKind::Plot);
}

void RangePlot::add(const Figures& figures, const PlotRequest& request) {
    if (!request.file) return;
    const auto axes = request.axes.value_or(figures[Figure::Rooms]
                                                ? std::array{Figure::DeadEnds, Figure::Seconds}
                                                : std::array{Figure::Linearity, Figure::Leniency});
    const auto x = figures[axes[0]];
    const auto y = figures[axes[1]];
    if (x && y) ++counts_[axes][{std::llround(*x * parts_in_one), std::llround(*y * parts_in_one)}];
}

void RangePlot::merge(const RangePlot& other) {
    for (const auto& [axes, counts] : other.counts_) {
        for (const auto& [values, count] : counts) counts_[axes][values] += count;
    }
}

void RangePlot::write(const PlotRequest& request) const {
    if (!request.file) return;
    if (counts_.empty())
        refuse("{}: there is nothing to plot, as no stage had both measures", *request.file);
    replace_file(path_from_utf8(*request.file),
                 svg_of(counts_.begin()->second, counts_.begin()->first));
}

} // namespace burrowbound::cli
