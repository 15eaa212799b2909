#pragma once

#include "formats/level_legend.hpp"
#include "formats/storage/settings.hpp"
#include "host/host.hpp"
#include "host/speaker.hpp"
#include "sim/run_spec.hpp"
#include "states/controls.hpp"
#include "view/scene_options.hpp"
#include "view/ui/ui_art.hpp"

#include <deque>

namespace burrowbound {

struct DungeonArt;
struct PlatformerArt;
class Storage;

/// What every state shares.
struct Context {
    /// A copy of its own, so that the language can change under the screens that point to it.
    UiArt ui;
    const DungeonArt& dungeon_art;
    const PlatformerArt& platformer_art;
    Speaker& speaker;
    Host& host;
    Storage& storage;
    Settings settings;
    Controls controls;
    /// Who plays the runs begun from the title and the lab, if not the pack's own hero.
    std::optional<Hero> hero;
    /// Lines waiting to be shown for a moment over whatever is on screen.
    std::deque<std::string> notices;
    /// What the title and the lab make their worlds from.
    Pack pack;
    /// For the files that are opened.
    Legend legend;

    /// A built-in pack stands in for one that has no stages of this game.
    Pack pack_for(Game game) const {
        if (game == Game::Adventure)
            return act_of(pack.stages().front()) > 0 ? pack : adventure_pack();
        return (game == Game::Dungeon ? pack.floor_count() : pack.level_count()) > 0 ? pack
                                                                                     : Pack{};
    }

    void sound(const Events& events) const {
        for (const PlacedEvent& happened : events) speaker.play(happened.event);
    }
    void notify(std::string text);
    /// Copies it, or in a browser its link, and says so.
    void copy_command(const std::string& command);
    std::string say(std::string_view key, const Arguments& arguments = {}) const {
        return ui.words.say(key, arguments);
    }

    /// The language chosen in Options, or else the first of the system's that is built in.
    Words preferred_words() const;

    /// Hands an event to the controls.
    void receive(device::Event event);

    /// As the player's keyboard layout, or the pad last pressed, names it.
    Keycap keycap(Key key) const;
    Keycap keycap(PadButton button) const { return keycap(button, controls.pad_make()); }
    Keycap keycap(PadButton button, PadMake make) const;
    /// What a prompt shows, for the device in use.
    Keycap keycap(Key key, PadButton button) const;
    Keycap keycap(Button button) const;
    Keycap keycap(Command command) const;
    SceneOptions scene_options() const;
};

} // namespace burrowbound
