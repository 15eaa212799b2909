#include "web/page_speaker.hpp"

#include "sim/input.hpp"

#include <utility>

namespace burrowbound::web {

PageSpeaker::PageSpeaker(const emscripten::val& page)
    : sound_{page["sound"]}, repeats_{effect_count, ticks_per_second} {
    sound_.call<void>("setEffects", emscripten::val::array(effect_names()));
}

void PageSpeaker::play(Tune tune) {
    if (std::exchange(wanted_, tune) == tune) return;
    const std::string name = tune == Tune::Silence ? "" : tune_names()[index_of(tune) - 1];
    sound_.call<void>("playTune", name, loops(tune), music_fade_milliseconds);
}

void PageSpeaker::set_volumes(int music, int effects) {
    sound_.call<void>("setGains", music_trim * gain_of_volume(music), gain_of_volume(effects));
}

void PageSpeaker::start(std::size_t effect) {
    if (const auto pitch = repeats_.pitch(effect, ticks_))
        sound_.call<void>("playEffect", effect, *pitch);
}

} // namespace burrowbound::web
