#pragma once

#include "states/menus/dialog.hpp"
#include "states/play/session.hpp"

namespace burrowbound {

/// Every dialog of play. Each function opens one.
class PlayMenus {
public:
    /// What a choice can ask of the screen beneath.
    struct Actions {
        std::function<Transition(RunSpec)> restart;
        /// To the next stage, or the lost one again.
        std::function<Transition()> go_on;
        /// The same, from a scene that has ended in darkness.
        std::function<Transition()> go_on_from_dark;
        /// Makes play wait for a press.
        std::function<void()> hold;
    };

    PlayMenus(Context& context, Session& session, Actions actions);

    Transition pause();
    /// Asks first, unless nothing of the player's would go.
    Transition start_over();
    /// For a stage that is won or lost. An adventure goes on with no dialog, unless it is over.
    Transition results();
    Transition end_of_watching(std::string closing_words);
    Transition save_trouble(const Trouble& trouble);

private:
    const Run& run() const { return session_.run(); }
    bool can_reseed() const { return !session_.options().file && !session_.options().replay; }
    bool has_something_to_lose() const;
    Siblings rescued() const;
    MenuItem item(std::string_view key, Icon icon, std::function<Transition()> choose) const;
    MenuItem restart_item(std::function<Transition()> choose) const;
    MenuItem start_over_item();
    MenuItem title_item() const;
    DialogSpec pause_dialog();
    Transition ending();
    Transition end_of_adventure();
    Transition next_in_adventure();
    Transition homecoming();
    Transition outcome(DialogSpec spec);

    Context& context_;
    Session& session_;
    Actions actions_;
};

} // namespace burrowbound
