#pragma once

#include "cli/figures.hpp"

#include <string>

/// One row of `check`, in each of its formats. A row ends with a line break.
namespace burrowbound::cli {

struct Place {
    std::string file;
    /// Given only in a file that holds several levels.
    std::optional<int> line;
};

struct Finding {
    const Place& place;
    const Run& run;
    const bot::Proof& proof;
    const Figures& figures;
    double milliseconds;
    bool measured;

    bool proven() const { return proof.verdict == bot::Verdict::Proven; }
    /// The hero may be above the top row.
    Point stuck_at() const { return {proof.stuck_at.x, std::max(0, proof.stuck_at.y)}; }
    /// A failed attempt has ticks too, but they are not a time to finish.
    std::int64_t ticks() const { return proven() ? std::ssize(proof.inputs) : 0; }
};

std::string finding_text(const Finding& finding, bool with_excerpt);
std::string finding_json(const Finding& finding);
std::string error_json(const Place& place, const std::string& reason);

std::string csv_heading(bool measured);
std::string finding_csv(const Finding& finding);
std::string error_csv(const Place& place, const std::string& reason, bool measured);

} // namespace burrowbound::cli
