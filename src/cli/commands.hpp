#pragma once

#include "bot/player.hpp"
#include "bot/shopper.hpp"
#include "cli/range_plot.hpp"
#include "formats/document.hpp"
#include "formats/outputs.hpp"
#include "sim/run.hpp"

#include <optional>
#include <string>
#include <vector>

/// burrowgen's commands. Each returns the exit status, or throws InputError.
namespace burrowbound::cli {

inline constexpr std::string_view program_name = "burrowgen";

inline constexpr int max_rooms_with_steps = 1000;
inline constexpr int max_jobs = 1024;

struct GenerateRequest {
    std::int64_t count = 1;
    Format format = Format::Ascii;
    bool steps = false;
    bool interiors = false;
    std::optional<std::string> output;
};

int generate(DungeonOptions options, const GenerateRequest& request);
int generate(LevelOptions options, const GenerateRequest& request);
/// Every stage on the road that the seed picks, or only one. It prints to stdout.
int generate(AdventureOptions options, std::optional<int> only_stage,
             const GenerateRequest& request);

struct CheckRequest {
    std::vector<std::string> files;
    /// What --hero and --legend name, which may be files that lie among the levels.
    std::vector<std::string> settings;
    ReadOptions reading;
    /// 0 for one on each core.
    int jobs = 0;
    PlotRequest plot;
    bool walk = false;
    bool measure = false;
    std::optional<Hero> hero;
    Format format = Format::Ascii;
    std::optional<std::string> record;
};

int check(const CheckRequest& request);

struct ConvertRequest {
    std::string file;
    std::string output;
    /// Unset, the output's name says.
    std::optional<Format> format;
    ReadOptions reading;
};

int convert(const ConvertRequest& request);

struct SurveyRequest {
    /// The options of the first seed.
    RunSpec first;
    std::int64_t count = 1;
    /// 0 for one on each core.
    int jobs = 0;
    PlotRequest plot;
    bool whole_run = false;
    /// For an adventure.
    bot::Player player = bot::Player::Bot;
    bot::Taste taste = bot::Taste::Chosen;
    Format format = Format::Ascii;
};

int survey(const SurveyRequest& request);

int copy_pack(const std::string& name, const std::string& folder);
int check_pack(const std::string& name, Format format, const std::optional<std::string>& only);

int replay(const std::string& file, Format format);

} // namespace burrowbound::cli
