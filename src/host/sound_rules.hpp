#pragma once

#include "base/enum_names.hpp"
#include "host/speaker.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <string>
#include <vector>

/// Which file a Speaker plays, how loud and at what pitch.
namespace burrowbound {

/// Events and cues share one numbering.
constexpr std::size_t effect_index(Event event) { return index_of(event); }
constexpr std::size_t effect_index(Cue cue) { return event_count + index_of(cue); }
inline constexpr std::size_t effect_count = event_count + cue_count;

/// Of sounds/NAME.wav, by effect_index: an event's own name, and a cue's with "menu_" before it
/// unless it is the lab's.
inline std::vector<std::string> effect_names() {
    std::vector<std::string> names = enum_names<Event, event_count>();
    for (const std::string& cue : enum_names<Cue>()) {
        names.push_back(cue.starts_with("lab_") ? cue : "menu_" + cue);
    }
    return names;
}

/// Of music/NAME.ogg, for each Tune after Silence.
inline std::vector<std::string> tune_names() {
    return {enum_names<Tune>().begin() + 1, enum_names<Tune>().end()};
}

/// Keeps the music under the effects when both volumes are alike.
inline constexpr float music_trim = 0.5F;
/// The music takes this long to go from full volume to none, or back.
inline constexpr int music_fade_milliseconds = 60;

/// Squared, so that the steps of a volume slider sound about even.
constexpr float gain_of_volume(int volume) {
    const float share =
        static_cast<float>(std::clamp(volume, 0, Speaker::max_volume)) / Speaker::max_volume;
    return share * share;
}

/// A sound heard again within two seconds takes another pitch, so that it does not nag.
class Repeats {
public:
    /// For a clock that counts `per_second`.
    Repeats(std::size_t sounds, int per_second) : uses_(sounds), soon_{2 * per_second} {}

    /// As a ratio. Nothing if it has just begun: two together would only be one, twice as loud.
    std::optional<double> pitch(std::size_t sound, std::int64_t now) {
        constexpr std::array cents{0, 35, -30, 55, -15, 20, -50};
        Use& last = uses_[sound];
        if (last.time == now) return std::nullopt;
        last = {now, now - last.time < soon_ ? last.repeats + 1 : 0};
        return std::exp2(cents[last.repeats % cents.size()] / 1200.0);
    }

private:
    struct Use {
        std::int64_t time = INT32_MIN;
        std::size_t repeats = 0;
    };

    std::vector<Use> uses_;
    int soon_;
};

} // namespace burrowbound
