#include "sim/adventure/journey.hpp"
#include "support/catch.hpp"

using namespace burrowbound;

namespace {

/// The choices before one stage, with no world behind them.
struct Crossroads {
    Crossroads(std::uint64_t seed, int number, Inventory carried = {})
        : options{.seed = seed}, stage{number}, inventory{carried} {
        journey.arrive(options, stage, inventory);
    }

    const Choice& choice() const { return journey.open.back(); }
    void press(Input input) {
        for (int tick = 0; tick < Choice::deaf_ticks; ++tick) step({});
        step(input);
    }
    void step(Input input) { journey.step(input, options, stage, inventory, events); }
    void take(Ware::Kind kind, Currency currency = Currency::Coins) {
        while (choice().chosen().kind != kind || choice().chosen().currency != currency) {
            press(Button::Right);
        }
        press(Button::Jump);
    }
    Relics on_offer() const {
        Relics relics;
        for (const Ware& ware : choice().wares) {
            if (ware.kind == Ware::Kind::Relic) relics.add(ware.relic);
        }
        return relics;
    }

    AdventureOptions options;
    int stage;
    Inventory inventory;
    Journey journey;
    Events events;
};

constexpr int before_first_shop = 3;

} // namespace

TEST_CASE("each act has a fork, a relic after its open level, a shop and a relic after its boss") {
    using enum Choice::Kind;
    const std::vector<std::vector<Choice::Kind>> expected{
        {Fork}, {Offer},       {Shop},  {Offer, Fork}, {Offer},
        {Shop}, {Offer, Fork}, {Offer}, {Shop},        {}};
    for (int stage = 1; stage <= 10; ++stage) {
        Crossroads here{7, stage};
        std::vector<Choice::Kind> met;
        while (!here.journey.open.empty()) {
            met.push_back(here.choice().kind);
            if (met.back() == Shop) here.press(Button::Burrow);
            here.press(Button::Jump);
        }
        CHECK(met == expected[stage - 1]);
    }
}

TEST_CASE("a jump that was meant for the stage chooses nothing") {
    Crossroads here{1, 2};
    for (int tick = 0; tick < Choice::deaf_ticks; ++tick) {
        here.step(tick % 2 == 0 ? Input{} : Button::Jump);
    }
    for (int tick = 0; tick < 60; ++tick) here.step(Button::Jump);
    CHECK(here.inventory.relics.empty());
    here.press(Button::Jump);
    CHECK(here.inventory.relics.size() == 1);
}

TEST_CASE("an offer is three new relics that would do something, one from the road's family") {
    Relics ever_offered;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        Crossroads here{seed, 1};
        here.press(Button::Jump);
        const Family favoured = here.journey.roads.back().family;
        for (const int stage : {2, 5, 8}) {
            here.journey.arrive(here.options, here.stage = stage, here.inventory);
            REQUIRE(here.on_offer().size() == 3);
            for (const Relic relic : here.on_offer().members()) {
                REQUIRE_FALSE((here.inventory.has(relic) || is_rare(relic)));
                REQUIRE(is_useful(relic, here.inventory.relics));
            }
            REQUIRE(family_of(here.choice().chosen().relic) == favoured);
            ever_offered.add(here.on_offer());
            here.press(Button::Jump);
        }
    }
    CHECK(ever_offered.size() == relic_count - family_count);
}

TEST_CASE("a relic that was passed over waits behind those that have not been offered") {
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        Crossroads here{seed, 2};
        const Relics passed_over = here.on_offer();
        here.take(Ware::Kind::Coins);
        here.journey.arrive(here.options, 2, here.inventory);
        REQUIRE(here.on_offer().size() == 3);
        REQUIRE((here.on_offer().bits & passed_over.bits) == 0);
    }
}

TEST_CASE("siblings bring relics into the pool, and together bring them all") {
    CHECK(pool_with(Siblings::first(sibling_count)) == all_relics);
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        Crossroads here{seed, 10};
        here.options.terms.pool = pool_with({});
        here.journey.arrive(here.options, 2, here.inventory);
        REQUIRE((here.on_offer().bits & ~pool_with({}).bits) == 0);
    }
}

TEST_CASE("a shop takes the price once, and refuses what cannot be paid for or used") {
    Crossroads here{3, before_first_shop, Inventory{}.with("coin", 100)};
    here.take(Ware::Kind::Meal);
    CHECK(here.events.has(Event::ChoiceRefused));
    CHECK(here.inventory.count("coin") == 100);

    here.take(Ware::Kind::Map);
    const int left = 100 - here.choice().chosen().price;
    here.press(Button::Jump);
    CHECK(here.inventory.has("map"));
    CHECK(here.inventory.count("coin") == left);

    here.take(Ware::Kind::HeartContainer);
    here.take(Ware::Kind::FreshOffer, Currency::GoldenCarrots);
    CHECK(here.inventory.max_health == Inventory{}.max_health);
    CHECK(here.choice().kind == Choice::Kind::Shop);
}

TEST_CASE("golden carrots buy an offer that repeats nothing on the counter") {
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        Crossroads here{seed, before_first_shop, Inventory{}.with("golden_carrot", 5)};
        const Relics on_the_counter = here.on_offer();
        here.take(Ware::Kind::FreshOffer, Currency::GoldenCarrots);
        REQUIRE(here.choice().kind == Choice::Kind::Offer);
        REQUIRE((here.on_offer().bits & on_the_counter.bits) == 0);
        here.press(Button::Jump);
        REQUIRE(here.choice().kind == Choice::Kind::Shop);
        REQUIRE(here.inventory.count("golden_carrot") == 1);
    }
}

TEST_CASE(
    "a shrine trades once, shows the same relics until then, and never takes the last heart") {
    Crossroads here{5, 10};
    const auto visit = [&] {
        here.journey.visit_shrine(here.options, 3, here.inventory, here.events);
    };
    visit();
    const Relics first = here.on_offer();
    here.take(Ware::Kind::Leave);
    visit();
    CHECK(here.on_offer() == first);

    here.inventory.health = here.inventory.max_health = 2;
    here.press(Button::Jump);
    CHECK(here.inventory.relics.empty());
    here.inventory.health = here.inventory.max_health = 8;
    here.press(Button::Jump);
    CHECK(is_rare(here.inventory.relics.members().at(0)));
    CHECK(here.inventory.max_health == 6);
    visit();
    CHECK(here.journey.open.empty());
}

TEST_CASE("the hardships of the run itself") {
    const auto with = [](Hardship hardship) {
        return Inventory{.health = 1, .hardships = {hardship}};
    };
    CHECK(Crossroads{1, 2, with(Hardship::LeanOffers)}.on_offer().size() == 2);
    CHECK(Crossroads{1, 3, with(Hardship::DearShops)}.journey.coins_asked >
          Crossroads{1, 3}.journey.coins_asked * 14 / 10);
    CHECK(Crossroads{1, 4, with(Hardship::NoRest)}.inventory.health == 1);
    CHECK(Crossroads{1, 4, with(Hardship::Frail)}.inventory.health == 8);
    CHECK(Terms{.hardships = hardship_count}.first_inventory().max_health == 6);
    CHECK(Terms{.kit = {Relic::Icicle}}.first_inventory().max_health == 6);
}

TEST_CASE("the phoenix feather grows back for each stage") {
    CHECK_FALSE(Crossroads{1, 2, Inventory{}.with("ash")}.inventory.has("ash"));
}

TEST_CASE("from the last shop on, a relic that only earns is offered only beside one that spends") {
    const auto ever_offered = [](int stage, Relics held) {
        Relics offered;
        for (std::uint64_t seed = 0; seed < 100; ++seed)
            offered.add(Crossroads{seed, stage, {.relics = held}}.on_offer());
        return offered.has(Relic::PiggyBank);
    };
    CHECK(ever_offered(8, {}));
    CHECK_FALSE(ever_offered(9, {}));
    CHECK(ever_offered(9, {Relic::GildedEdge}));
}
