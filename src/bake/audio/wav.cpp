#include "bake/audio/wav.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <iterator>

namespace burrowbound::bake {
namespace {

constexpr std::size_t wav_format_start = 8;
constexpr std::size_t wav_format_size = 32;
constexpr std::size_t wav_header_size = 44;
constexpr int rounding_tolerance = 128;

int wav_sample(const std::string& bytes, std::size_t at) {
    if (at + 1 >= bytes.size()) return 0;
    return static_cast<std::int16_t>(static_cast<unsigned char>(bytes[at]) |
                                     static_cast<unsigned char>(bytes[at + 1]) << 8U);
}

} // namespace

std::string wav_bytes(const Recording& recording) {
    std::string bytes = "RIFF";
    const auto put = [&](std::size_t value, int size) {
        for (int i = 0; i < size; ++i) bytes += static_cast<char>(value >> (8 * i) & 0xffU);
    };
    const std::size_t data_size = 2 * recording.samples.size();
    const std::size_t frame_size = 2 * recording.channels;
    constexpr int pcm = 1;
    put(wav_header_size - wav_format_start + data_size, 4);
    bytes += "WAVEfmt ";
    put(16, 4);
    put(pcm, 2);
    put(recording.channels, 2);
    put(recording.rate, 4);
    put(recording.rate * frame_size, 4);
    put(frame_size, 2);
    put(16, 2);
    bytes += "data";
    put(data_size, 4);
    for (const float sample : recording.samples) put(std::lround(sample * INT16_MAX), 2);
    return bytes;
}

bool holds_same_wav(const std::filesystem::path& file, const std::string& bytes) {
    std::ifstream stream{file, std::ios::binary};
    const std::string old{std::istreambuf_iterator<char>{stream}, {}};
    if (old.size() < wav_header_size || old.compare(wav_format_start, wav_format_size, bytes,
                                                    wav_format_start, wav_format_size) != 0) {
        return false;
    }
    // The lengths may differ, where rounding moved the point at which the quiet end was cut.
    for (std::size_t at = wav_header_size; at < std::max(old.size(), bytes.size()); at += 2) {
        if (std::abs(wav_sample(old, at) - wav_sample(bytes, at)) > rounding_tolerance)
            return false;
    }
    return true;
}

} // namespace burrowbound::bake
