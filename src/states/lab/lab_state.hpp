#pragma once

#include "states/lab/playback.hpp"
#include "states/menus/menu.hpp"
#include "states/pack_watch.hpp"

namespace burrowbound::lab {

/// What the two labs share: a board beside a page of notes, moved through by steps, with settings
/// and the command line that gives the same result.
class LabState : public State {
public:
    LabState(const LabState&) = delete;
    LabState& operator=(const LabState&) = delete;

    void enter() final;
    Transition update(const Frame& frame) final;
    void draw(const Canvas& canvas) const final;
    void draw_covered(const Canvas& canvas) const final;
    std::string caption() const final;

    /// From 0 to steps().
    virtual int step() const = 0;
    virtual int steps() const = 0;
    /// By its name in the catalogue's family lab.phase.
    virtual std::string_view phase() const = 0;
    /// What the latest step did.
    virtual std::string sentence() const = 0;
    virtual std::string command() const = 0;
    /// Where the sentence is written.
    Rect sentence_area() const;

protected:
    struct Design {
        /// Keys of the catalogue.
        std::string_view name;
        std::string_view other_lab;
        int board_width = 0;
        /// The sentence gets up to this many lines of the page, once the notes have theirs.
        int sentence_lines = 0;
        int note_lines = 0;
        /// Whether play begins by itself when Enter reaches the last step.
        bool goes_on_to_play = false;
    };

    static constexpr int board_height = 125;

    LabState(Context& context, Design design);
    /// Ends a subclass's constructor.
    void begin(int steps, bool running, std::vector<MenuItem> settings);
    Context& context() const { return context_; }

    virtual const Seed& seed() const = 0;
    virtual void set_seed(const Seed& seed) = 0;
    virtual const Pack& pack() const = 0;
    virtual void set_pack(const Pack& pack) = 0;
    virtual bool raw() const = 0;
    virtual void seek(int step) = 0;
    /// The sound of the latest step.
    virtual Cue cue() const = 0;
    virtual bool playable() const = 0;
    virtual Transition play() const = 0;
    virtual Transition to_other_lab() const = 0;
    virtual void animate() {}
    /// Both canvases have their own (0, 0) and are clipped.
    virtual void draw_board(const Canvas& canvas) const = 0;
    virtual void draw_notes(const Canvas& canvas) const = 0;

private:
    enum class Act : std::uint8_t {
        Proceed,
        Forward,
        Backward,
        ToStart,
        ToEnd,
        Run,
        Faster,
        Slower,
        NextSpeed,
        NewSeed,
        CopySeed,
        PasteSeed,
        CopyCommand,
        Settings,
        OtherLab,
        Exit,
    };

    /// A prompt on screen, which can be clicked.
    struct Control {
        Act act;
        Prompt prompt;
        Rect area;
    };

    /// From right to left.
    std::vector<Control> top_controls() const;
    std::vector<Control> bottom_controls() const;
    std::optional<Act> chosen_act(const Frame& frame) const;
    Transition perform(Act act);
    Transition proceed();
    void move_to(int target);
    void run();
    void copy(const std::string& text, std::string notice);

    Rect timeline_area() const;
    Rect board_area() const;
    Rect page_area() const;
    Rect command_area() const;
    void draw_top_bar(const Canvas& canvas) const;
    void draw_command(const Canvas& canvas) const;

    Context& context_;
    Design design_;
    Playback playback_{0, false};
    std::optional<Menu> settings_;
    std::optional<PackWatch> pack_watch_;
    bool in_settings_ = false;
    /// Until play begins; 0 when it is not about to.
    int countdown_ = 0;
    int ticks_ = 0;
    /// For which the same step has been on show.
    int reading_ticks_ = 0;
    int quiet_ticks_ = 0;
    std::optional<Point> pointer_;
};

} // namespace burrowbound::lab
