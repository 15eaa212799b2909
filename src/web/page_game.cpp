#include "web/page_game.hpp"

#include "formats/refuse.hpp"
#include "formats/storage/saves_file.hpp"
#include "web/page_assets.hpp"

#include <algorithm>
#include <utility>

namespace burrowbound::web {
namespace {

/// A link comes from anyone, and a larger level would hold the tab still for seconds.
constexpr std::int64_t most_tiles_in_a_page = 2'000'000;
/// Browsers limit how often a page may change its address.
constexpr std::chrono::milliseconds between_addresses{400};

Launch fit_for_a_page(Launch launch) {
    if (launch.screenshot || launch.poster || launch.assets)
        refuse("--screenshot, --poster and --assets are for the desktop game");
    const auto* const level = launch.spec.as<LevelOptions>();
    if (level && std::int64_t{level->column_count()} * level->row_count() > most_tiles_in_a_page)
        refuse("in a browser a level may have at most {} tiles", most_tiles_in_a_page);
    return launch;
}

std::unique_ptr<Speaker> speaker_for(const emscripten::val& page, const Launch& launch) {
    if (launch.mute) return std::make_unique<SilentSpeaker>();
    return std::make_unique<PageSpeaker>(page);
}

emscripten::val area_of(std::optional<Rect> rect) {
    if (!rect) return emscripten::val::null();
    auto area = emscripten::val::object();
    area.set("x", rect->x);
    area.set("y", rect->y);
    area.set("width", rect->width);
    area.set("height", rect->height);
    return area;
}

/// Keeps the new value, and says whether it differs.
bool changed(auto& kept, const auto& now) {
    if (kept == now) return false;
    kept = now;
    return true;
}

} // namespace

PageGame::PageGame(const emscripten::val& page, const Launch& launch)
    : page_{page}, speaker_{speaker_for(page, launch)},
      art_{built_in_sheet, page_font_reader(page)},
      game_{fit_for_a_page(launch), art_, *speaker_, host_, store_} {
    // A page may fill the screen only after a press.
    set_fullscreen(false);
}

void PageGame::frame(double milliseconds) {
    const auto now = std::chrono::duration_cast<TickClock::Time>(
        std::chrono::duration<double, std::milli>{milliseconds});
    pacer_.run_until(now);
    if (pacer_.take_picture_due()) present();
    update_page();
    art_.read_ahead();
    if (now < command_due_) return;
    command_due_ = now + between_addresses;
    if (changed(command_, game_.machine.command())) page_.call<void>("setCommand", *command_);
}

void PageGame::present() {
    const Image& picture = game_.machine.draw();
    rgba_.resize(picture.pixels.size());
    std::ranges::transform(picture.pixels, rgba_.begin(),
                           [](Colour colour) { return red_for_blue(colour) | 0xff000000U; });
    const auto* const bytes = reinterpret_cast<const std::uint8_t*>(rgba_.data());
    page_["screen"].call<void>("present",
                               emscripten::typed_memory_view(rgba_.size() * sizeof(Colour), bytes));
}

void PageGame::update_page() {
    const std::optional<Rect> field = game_.machine.text_field();
    if (changed(typing_, field.has_value()) || field)
        page_["keyboard"].call<void>("setTextField", area_of(field));
    if (changed(fullscreen_, game_.context.settings.fullscreen))
        page_["screen"].call<void>("setFullscreen", fullscreen_);
    if (changed(title_, window_title(game_.machine))) page_.call<void>("setTitle", title_);
    if (changed(words_, game_.context.ui.words)) page_.call<void>("reword");
}

bool PageGame::secure() {
    const auto warning = game_.machine.prepare_to_leave(false);
    return !warning || !warning->loses_something;
}

std::string PageGame::saves_file() { return write_saves_file(store_).value_or(""); }

} // namespace burrowbound::web
