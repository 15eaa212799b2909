#include "formats/storage/migration.hpp"

#include "formats/json.hpp"
#include "formats/replay.hpp"
#include "sim/fields.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <initializer_list>
#include <string_view>

namespace burrowbound {
namespace {

/// The lists of names here are version 1's enumerators, in its order. They never change.
namespace version_1 {

using nlohmann::json;
using Names = std::initializer_list<std::string_view>;

/// A number that stood for nothing stays, for the reader to refuse.
void name(json& object, const char* member, Names names) {
    const auto number = object.find(member);
    if (number == object.end() || !number->is_number_unsigned()) return;
    if (const auto place = number->get<std::uint64_t>(); place < names.size()) {
        *number = names.begin()[place];
    }
}

json take(json& object, const char* member) {
    json value = std::move(object.at(member));
    object.erase(member);
    return value;
}

void name_side(json& object, const char* member) {
    name(object, member, {"up", "down", "left", "right"});
}

void name_item(json& holder) {
    name(holder, "item", {"none", "heart", "gem", "key", "boomerang", "heart_container"});
}

void upgrade_room(json& room) {
    name(room, "floor_switch", {"hidden", "up", "down"});
    name_side(room.at("block"), "heading");
    for (json& pot : room.at("pots")) name_item(pot);
    for (json& pickup : room.at("pickups")) name_item(pickup);
    for (json& enemy : room.at("enemies")) {
        name(enemy, "kind",
             {"slime", "slimelet", "bat", "skeleton", "ghost", "beetle", "slime_king",
              "bone_warden", "mole_king"});
        name(enemy, "mode",
             {"waking", "roam", "hidden", "wind_up", "attack", "recover", "stunned", "roar",
              "falling", "dying"});
        name(enemy, "move",
             {"hop", "swoop", "throw", "lunge", "charge", "leap", "volley", "erupt", "hurl"});
        name_side(enemy, "facing");
        if (enemy.at("kind") == "ghost" && enemy.at("mode") != "attack") {
            enemy["station"] = take(enemy, "velocity");
        }
    }
}

json dungeon_inventory(json carry) {
    carry["items"]["boomerang"] = take(carry, "boomerang").get<bool>() ? 1 : 0;
    return carry;
}

void upgrade_floor(json& world) {
    json& live = world.at("live");
    live["inventory"] = dungeon_inventory(take(live, "carry"));
    name(live, "status", {"playing", "won", "lost"});
    name_side(live, "entrance");
    json& hero = live.at("hero");
    name_side(hero, "facing");
    name(hero, "pose",
         {"stand", "walk", "push", "swing", "lift", "throw", "cheer", "hurt", "fall", "dead",
          "win"});
    name_item(hero.at("prize"));
    for (json& shot : live.at("shots")) name(shot, "kind", {"bone", "rock", "pot", "boomerang"});
    upgrade_room(live.at("room"));
    for (json& room : world.at("rooms")) upgrade_room(room);
}

void upgrade_level(json& world) {
    json& play = world.at("play");
    const json carry = take(play, "carry");
    play["deaths"] = carry.at("deaths");
    play["inventory"] = {{"score", carry.at("score")},
                         {"items",
                          {{"coin", carry.at("coins")},
                           {"gem", carry.at("gems")},
                           {"shield", carry.at("shield").get<bool>() ? 1 : 0}}}};
    name(play, "status", {"playing", "won"});
    name(play.at("hero"), "stance", {"ground", "air", "ladder"});
    for (json& pickup : play.at("pickups"))
        name(pickup, "prize", {"none", "gem", "shield", "star"});
    for (json& enemy : play.at("crowd").at("enemies")) {
        name(enemy, "type", {"snail", "spiky", "hopper", "spiky_hopper", "plant", "cannon"});
        name(enemy, "mode",
             {"falling", "resting", "patrolling", "winding_up", "attacking", "retreating",
              "defeated"});
    }
}

void upgrade_save(json& save) {
    save["run"] = take(save, "spec");
    json& tally = save.at("tally");
    tally["deaths"] = take(tally, "defeats");
    tally["brought"] = dungeon_inventory(take(tally, "brought"));
    json& world = save.at("world");
    world.contains("live") ? upgrade_floor(world) : upgrade_level(world);
}

void upgrade_bindings(json& settings) {
    json list = take(settings, "bindings");
    settings["pad_by_letter"] = true;
    auto next = list.begin();
    for (const char* action :
         {"up", "down", "left", "right", "jump", "run", "use", "map", "new_seed"}) {
        if (next == list.end()) break;
        json& binding = settings["bindings"][action] = *next++;
        name(binding, "pad",
             {"a", "b", "x", "y", "back", "guide", "start", "left_stick", "right_stick",
              "left_shoulder", "right_shoulder", "up", "down", "left", "right", "left_trigger",
              "right_trigger"});
    }
}

void upgrade(json& data) {
    if (data.contains("world")) upgrade_save(data);
    if (data.contains("bindings")) upgrade_bindings(data);
}

void upgrade(Replay& replay) {
    // Its hashes were of every member of the state, which no later release can reproduce.
    replay.checked = false;
    const auto* const drawn = replay.spec.as<SharedLevel>();
    if (!drawn) return;
    GameLevel level = **drawn;
    level.flag_rule = FlagRule::OverRoofedPlanks;
    level.old_limits = true;
    replay.spec.source = std::make_shared<const GameLevel>(std::move(level));
}

} // namespace version_1
} // namespace

void migrate(nlohmann::json& data, std::int64_t version) {
    if (version <= 1) version_1::upgrade(data);
}

void migrate(Replay& replay, int version) {
    if (version <= 1) version_1::upgrade(replay);
}

std::string first_checksum_of(const nlohmann::json& data) {
    std::uint64_t sum = 0;
    for (const unsigned char byte : dump_json(data)) sum = hash_fields(byte, sum);
    return fmt::format("{:016x}", sum);
}

} // namespace burrowbound
