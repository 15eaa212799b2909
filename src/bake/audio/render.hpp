#pragma once

#include "bake/audio/score.hpp"

namespace burrowbound::bake {

/// Interleaved samples between -1 and 1.
struct Recording {
    int rate;
    int channels;
    std::vector<float> samples;
};

/// An effect comes out in mono at 22,050 Hz, and a tune in stereo at 44,100 Hz. A loop is exactly
/// as long as its bars, and what rings on past its end is heard over its start.
Recording render(const Score& score);

/// In dB below full scale, with the bass turned down as the ear does, over the loudest stretch of
/// that many seconds.
double loudness_of(const Recording& recording, double seconds);

std::filesystem::path baked_path(const std::filesystem::path& assets, const Score& score);

/// The comment by which a baked tune names what it was made from. Encoders differ too much for its
/// bytes to be compared.
std::string source_tag(const Score& score);
bool has_source_tag(const std::filesystem::path& ogg, const Score& score);

} // namespace burrowbound::bake
