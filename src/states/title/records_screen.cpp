#include "states/title/records_screen.hpp"

#include "formats/storage/storage.hpp"
#include "states/cycle.hpp"
#include "states/menus/dialog.hpp"
#include "states/menus/text_entry.hpp"
#include "states/title/saved_runs.hpp"
#include "states/wording.hpp"

#include <algorithm>

namespace burrowbound {
namespace {

int record_row_height(const UiArt& ui) { return ui.font.line_height() + 1; }
/// Five, or fewer in a font so large that they would crowd out the menu.
int records_shown(const UiArt& ui) { return std::min(5, 80 / record_row_height(ui) - 1); }
int record_table_height(const UiArt& ui) {
    return (records_shown(ui) + 1) * record_row_height(ui) + 8;
}

enum class Ranking : std::uint8_t { Time, Score };

void draw_record_table(const Canvas& canvas, const UiArt& ui, Rect area,
                       std::vector<Record> records, Ranking ranking) {
    const bool by_time = ranking == Ranking::Time;
    std::ranges::sort(records, {}, [&](const Record& record) {
        return std::tuple{record.assisted, by_time ? record.ticks : -std::int64_t{record.score},
                          record.seed};
    });
    records.resize(std::min<std::size_t>(records.size(), records_shown(ui)));

    ui.draw_panel(canvas, area, Panel::Inset);
    Point at{area.x + 5, area.y + 5};
    const int right = area.right() - 5;
    ui.font.draw(canvas, ui.words.say(by_time ? "records.times" : "records.scores"), at,
                 {palette::fire[4]});
    if (records.empty()) {
        ui.font.draw(canvas, ui.words.say("records.none"), area.centre(),
                     {palette::ink[4], Align::Centre});
        return;
    }
    ui.font.draw(canvas, ui.words.say("summary.seed"), {right, at.y},
                 {palette::ink[4], Align::Right});
    for (const Record& record : records) {
        at.y += record_row_height(ui);
        int x = at.x +
                ui.font.draw(canvas,
                             by_time ? clock_text(record.ticks) : std::to_string(record.score), at);
        if (record.mode == RunMode::Rogue) {
            canvas.draw(ui.icon(Icon::Skull), {x + 2, at.y + ui.font.cap_height() / 2 - 6});
            x += 1 + UiArt::icon_size;
        }
        if (record.hardships > 0) {
            x += 2 + ui.font.draw(canvas,
                                  ui.words.say("records.hardships", {{"count", record.hardships}}),
                                  {x + 2, at.y}, {palette::fire[3]});
        }
        if (record.assisted) {
            x += 4 + ui.font.draw(canvas, ui.words.say("records.assisted"), {x + 4, at.y},
                                  {palette::water[3]});
        }
        ui.font.draw(canvas, ui.font.fit(record.seed, right - x - 4), {right, at.y},
                     {palette::ink[5], Align::Right});
    }
}

} // namespace

Transition open_records(Context& context) {
    const auto game = std::make_shared<Game>(all_games.front());
    const auto play = [&context, game](const std::string& seed) {
        return start_saved_run(context, *game, Seed::parse(seed));
    };
    const auto tables = [&context, game, records = context.storage.load_records()](
                            const Canvas& canvas, Rect area) mutable {
        Rect table{area.x, area.y, area.width / 2 - 2, record_table_height(context.ui)};
        draw_record_table(canvas, context.ui, table, records.of(*game), Ranking::Time);
        table.x = area.right() - table.width;
        draw_record_table(canvas, context.ui, table, records.of(*game), Ranking::Score);
    };
    std::vector<MenuItem> items{
        {.label = context.say("records.game"),
         .icon = Icon::Gamepad,
         .adjust = [game](int change) { *game = next_among(all_games, *game, change); },
         .draw_value = TextValue{context.ui,
                                 [&context, game] {
                                     return context.say(
                                         "records.which_game",
                                         {{"game", game_title(context.ui.words, *game)}});
                                 }}},
        {.label = context.say("records.daily"),
         .icon = Icon::Calendar,
         .choose = [&context, play] { return play(context.host.today()); },
         .draw_value = TextValue{context.ui, [&context] { return context.host.today(); }}},
        {context.say("records.friend"), Icon::Seed,
         [&context, play] {
             return ask_for_text(context, context.say("records.enter_seed"), "", play);
         }},
        {context.say("records.back"), Icon::Exit, pop}};
    return push<Dialog>(context, DialogSpec{.title = context.say("title.records"),
                                            .items = std::move(items),
                                            .width = 276,
                                            .drawing_height = record_table_height(context.ui) + 4,
                                            .drawing = tables});
}

} // namespace burrowbound
