#include "states/lab/option_items.hpp"

#include "base/enum_names.hpp"
#include "base/text.hpp"
#include "formats/generator_options.hpp"
#include "states/lab/setting_items.hpp"

#include <algorithm>
#include <map>

namespace burrowbound::lab {
namespace {

constexpr auto rule_names = name_list("guarantee", "classroom");
constexpr auto pack_names = name_list("classic", "adventure", "folder");
constexpr auto shuffle_names = name_list("shuffled", "fixed");

template <class Options>
class OptionItems {
public:
    OptionItems(Context& context, const Options& options, SubjectChange change)
        : context_{context}, options_{options}, change_{std::move(change)} {}

    /// They do not need this object to stay.
    std::vector<MenuItem> all(std::span<const std::string_view> only) const {
        std::map<int, MenuItem> by_place;
        each_option<Options>([&](const OptionRow& option, auto... members) {
            LabRow row = option.lab;
            if (row.name.empty()) row.name = option.name;
            if (!only.empty() && std::ranges::count(only, option.name) == 0) return;
            if (row.place > 0) by_place[row.place] = item(row, members...);
        });
        std::vector<MenuItem> in_order;
        in_order.reserve(by_place.size());
        for (auto& [place, each] : by_place) in_order.push_back(std::move(each));
        return in_order;
    }

private:
    /// A classroom switch brings the classroom rules with it, and goes when they do.
    static void reconcile_rules(Options& changed, bool was_raw) {
        const Options usual;
        each_option<Options>([&](const OptionRow& row, auto member, auto... /*in_effect*/) {
            if (!row.lab.classroom || changed.raw || changed.*member == usual.*member) return;
            if (was_raw) {
                changed.*member = usual.*member;
            } else {
                changed.raw = true;
            }
        });
    }

    /// `write` takes a copy of the options and the new value.
    template <class Value, class Read, class Write>
    Setting<Value> through(std::string_view name, Read read, const Write& write) const {
        const auto set = [&options = options_, change = change_, write](const Value& value) {
            Options changed = options;
            write(changed, value);
            reconcile_rules(changed, options.raw);
            change(changed);
        };
        return {name, [&options = options_, read] { return std::invoke(read, options); }, set};
    }

    template <class Value>
    MenuItem item(const LabRow& row, Value Options::* member) const {
        if constexpr (IsEnum<Value> || std::is_same_v<Value, bool>) {
            const auto setting = through<int>(
                row.name, [member](const Options& of) { return static_cast<int>(of.*member); },
                [member](Options& of, int place) { of.*member = static_cast<Value>(place); });
            if constexpr (IsEnum<Value>) {
                static const std::vector<std::string_view> names{enum_names<Value>().begin(),
                                                                 enum_names<Value>().end()};
                return choice_item(context_, setting, names);
            } else {
                return choice_item(context_, setting, row.classroom ? shuffle_names : rule_names);
            }
        } else {
            const auto setting =
                through<Value>(row.name, member, [member](Options& of, Value value) {
                    of.*member = std::move(value);
                });
            if constexpr (std::is_same_v<Value, Seed>) return seed_item(context_, setting);
            if constexpr (std::is_same_v<Value, Chance>) return chance_item(context_, setting);
            if constexpr (std::is_same_v<Value, int>)
                return number_item(context_, setting, row.usual);
            return {};
        }
    }

    /// Only the seed is kept, since stages and sizes are a pack's own.
    MenuItem item(const LabRow& row, Pack Options::* /*member*/) const {
        constexpr Game game =
            std::is_same_v<Options, LevelOptions> ? Game::Platformer : Game::Dungeon;
        const Pack own =
            Pack::built_in(options_.pack.name()) ? context_.pack_for(game) : options_.pack;
        const auto names = std::span{pack_names}.first(Pack::built_in(own.name()) ? 2 : 3);
        const auto read = [](const Options& of) {
            return static_cast<int>(
                std::find(pack_names.begin(), pack_names.end() - 1, of.pack.name()) -
                pack_names.begin());
        };
        const auto write = [&context = context_, own](Options& of, int place) {
            // The context's copy follows the folder.
            const Pack& latest = context.pack.name() == own.name() ? context.pack : own;
            of = {.seed = of.seed, .pack = Pack::built_in(pack_names[place]).value_or(latest)};
        };
        return choice_item(context_, through<int>(row.name, read, write), names);
    }

    /// A number that follows the stage until it is set to something else.
    MenuItem item(const LabRow& row, std::optional<int> Options::* member,
                  int (Options::*in_effect)() const) const {
        const auto write = [member, in_effect](Options& of, int value) {
            (of.*member).reset();
            if ((of.*in_effect)() != value) of.*member = value;
        };
        return number_item(context_, through<int>(row.name, in_effect, write), row.usual);
    }

    Context& context_;
    const Options& options_;
    SubjectChange change_;
};

} // namespace

std::vector<MenuItem> option_items(Context& context, const Subject& subject,
                                   const SubjectChange& change,
                                   std::span<const std::string_view> only) {
    if (const auto* const level = std::get_if<LevelOptions>(&subject))
        return OptionItems{context, *level, change}.all(only);
    return OptionItems{context, std::get<DungeonOptions>(subject), change}.all(only);
}

} // namespace burrowbound::lab
