#pragma once

#include "states/lab/lessons.hpp"
#include "states/lab/pages.hpp"
#include "states/lab/playback.hpp"
#include "states/lab/prompt_buttons.hpp"
#include "states/lab/subject.hpp"
#include "states/menus/menu.hpp"
#include "states/pack_watch.hpp"

namespace burrowbound::lab {

struct Comparison;

/// What the labs share: a board beside a page, moved through by steps, with settings and the
/// command line that gives the same result. The page turns between notes, code, a cell's story and
/// a lesson.
class LabState : public State {
public:
    LabState(const LabState&) = delete;
    LabState& operator=(const LabState&) = delete;

    void enter() final;
    Transition update(const Frame& frame) final;
    void draw(const Canvas& canvas) const final;
    void draw_covered(const Canvas& canvas) const final;
    std::string caption() const final;
    std::string command() const final;

    /// From 0 to steps().
    virtual int step() const = 0;
    virtual int steps() const = 0;
    /// By its name in the catalogue's family lab.phase.
    virtual std::string_view phase() const = 0;
    /// What the latest step did.
    virtual std::string sentence() const = 0;
    /// Where the sentence is written.
    Rect sentence_area() const;

    /// These two are asked for only if the design has their pages.
    virtual Listing listing() const { return {}; }
    virtual Story story(Point /*cell*/) const { return {}; }
    /// The cell, or as x the column, that the player or a lesson has pointed at.
    std::optional<Point> picked() const;
    /// Goes to a step, or to the last if there are fewer, and picks a cell.
    void show(int step, std::optional<Point> cell);
    /// For a lab that was made with the options of the lesson's question.
    void teach(const Lesson& lesson);
    /// Nothing unless the options are still those of a lesson's question or answer.
    std::optional<std::string> lesson_text() const;

protected:
    struct Design {
        int board_width = 0;
        /// The sentence gets up to this many lines of the page, once the notes have theirs.
        int sentence_lines = 0;
        int note_lines = 0;
        /// Whether play begins by itself when Enter reaches the last step.
        bool goes_on_to_play = false;
        bool has_code = false;
        bool has_stories = false;
        /// The options that its settings show, if not all.
        std::span<const std::string_view> settings;
    };

    static constexpr int board_height = 125;

    LabState(Context& context, Subject subject, Design design);
    /// Ends a subclass's constructor.
    void begin(int steps, bool running);
    Context& context() const { return context_; }
    const Subject& subject() const { return subject_; }

    /// Begins the generator again, with a subject of the lab's own kind. Throws InputError, and
    /// then changes nothing.
    virtual void restart(const Subject& next) = 0;
    virtual void seek(int step) = 0;
    /// The sound of the latest step.
    virtual Cue cue() const = 0;
    virtual bool playable() const = 0;
    virtual void animate() {}
    /// Both canvases have their own (0, 0) and are clipped.
    virtual void draw_board(const Canvas& canvas) const = 0;
    virtual void draw_notes(const Canvas& canvas) const = 0;

    /// For stories: the cells that can be picked, the one under a point of the board, the one that
    /// the latest step was about, and where an arrow key leads.
    virtual Rect cells() const { return {0, 0, 1, 1}; }
    virtual Point cell_at(Point /*on_board*/) const { return {}; }
    virtual Point cell_in_hand() const { return {}; }
    virtual Point cell_toward(Point from, Side side) const { return from + offset(side); }

private:
    enum class Page : std::uint8_t { Notes, Code, Story, Lesson };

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
        TurnPage,
        Try,
        Menu,
        OtherLab,
        Exit,
    };

    using Buttons = std::vector<PromptButton<Act>>;

    /// From right to left.
    Buttons top_buttons() const;
    Buttons bottom_buttons() const;
    Buttons page_buttons() const;
    Buttons buttons() const;
    std::optional<Act> chosen_act(const Frame& frame) const;
    Transition perform(Act act);
    Transition proceed();
    Transition play() const;
    void paste_seed();
    void try_lesson();
    void take(const Subject& next);
    /// Takes it, and returns to the same step, or to the end.
    void change(const Subject& changed);
    bool is_of_levels() const { return std::holds_alternative<LevelOptions>(subject_); }
    void move_to(int target);
    void run();
    void step_to(int target);
    bool pick(const Frame& frame);
    std::vector<Page> pages() const;
    Page page() const;
    Page next_page() const;
    bool answered() const { return subject_ == lesson_->answer.options; }
    Transition open_menu();
    Transition open_many_seeds();
    Transition to_other_lab() const;

    Rect timeline_area() const;
    Rect board_area() const;
    Rect page_area() const;
    Rect command_area() const;
    void draw_top_bar(const Canvas& canvas) const;
    void draw_page(const Canvas& canvas) const;
    void draw_command(const Canvas& canvas) const;

    Context& context_;
    Subject subject_;
    Design design_;
    Playback playback_{0, false};
    std::optional<Menu> settings_;
    std::optional<PackWatch> pack_watch_;
    std::shared_ptr<Comparison> comparison_;
    /// The last that was picked among many seeds.
    std::optional<Subject> opened_;
    /// For a setting that needs another lab. It is taken at the end of the tick.
    Transition successor_;
    bool in_settings_ = false;
    Page page_ = Page::Notes;
    std::optional<Point> picked_;
    const Lesson* lesson_ = nullptr;
    /// Until play begins; 0 when it is not about to.
    int countdown_ = 0;
    int ticks_ = 0;
    /// For which the same step has been on show.
    int reading_ticks_ = 0;
    int quiet_ticks_ = 0;
    std::optional<Point> pointer_;
};

} // namespace burrowbound::lab
