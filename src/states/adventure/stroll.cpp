#include "states/adventure/stroll.hpp"

#include "formats/text_level.hpp"

namespace burrowbound {
namespace {

SharedLevel level_from_plan(std::string_view plan, Theme theme) {
    auto level = std::make_shared<GameLevel>(read_text_level(plan));
    level->theme = theme;
    return level;
}

} // namespace

Stroll::Stroll(Context& context, std::string_view plan, Theme theme)
    : context_{&context}, world_{level_from_plan(plan, theme), {}, hero_of(&adventure_pack())},
      scene_{context.platformer_art, context.ui, world_} {}

void Stroll::step(Input input) {
    const Events events = reached_flag() ? Events{} : world_.step(input);
    scene_.update(world_, events);
    context_->sound(events);
}

void Stroll::announce(const Events& events) {
    scene_.effects().add(events);
    context_->sound(events);
}

void Stroll::draw(const Canvas& canvas, const PlatformerScene::Scenery& scenery) const {
    SceneOptions options = context_->scene_options();
    options.hud = false;
    scene_.draw(canvas, world_, options, scenery);
}

} // namespace burrowbound
