#include "support/catch.hpp"

#include <burrowbound/error.hpp>
#include <burrowbound/rng.hpp>
#include <burrowbound/seed.hpp>

using namespace burrowbound;

TEST_CASE("a seed is a 64-bit number or any other text") {
    CHECK(Seed::parse(" 007\n") == Seed{7});
    CHECK(Seed::parse("18446744073709551615").value() == UINT64_MAX);
    for (const char* text : {"carrot", "-1", "18446744073709551616", "1.5", "游戏"}) {
        CHECK(Seed::parse(text).text() == text);
    }
    CHECK(Seed::parse("carrot").value() != Seed::parse("Carrot").value());
    CHECK(Seed::parse(Seed::parse("carrot").plus(1).text()).value() ==
          Seed::parse("carrot").value() + 1);
    CHECK_THROWS_AS(Seed::parse("  "), InputError);
    CHECK_THROWS_AS(Seed::parse("two\nlines"), InputError);
}

TEST_CASE("a pasted seed is the seed that it looks like") {
    for (const std::string blank : {"\u00a0", "\u2009", "\u202f", "\u3000", "\u200b", "\u200d",
                                    "\u200e", "\u2028", "\ufeff", " \u2060\u00a0\t"}) {
        CHECK(Seed::parse(blank + "7" + blank) == Seed{7});
        CHECK(Seed::parse("carrot" + blank) == Seed::parse("carrot"));
        CHECK(Chance::parse(blank + "1/7" + blank) == Chance{1, 7});
        CHECK_THROWS_AS(Seed::parse(blank), InputError);
    }
    CHECK(Seed::parse("my\u00a0se\u00aded") == Seed::parse("my seed"));
    // These show, so they count.
    for (const char* text : {"👩\u200d🌾", "兔\u3000子", "voilà", "a  b"}) {
        CHECK(Seed::parse(text).text() == text);
    }
}

TEST_CASE("a stored seed keeps its blanks, and so its world") {
    CHECK(Seed::stored("7\u00a0").value() == 0x9b9b69620105c3aeU);
    CHECK(Seed::stored("7\u00a0").text() == "7\u00a0");
    CHECK(Seed::stored("7") == Seed{7});
}

TEST_CASE("a chance is a fraction, a decimal or a percentage") {
    for (const char* text :
         {"7/50", "14 / 100", "0.14", ".14", "14%", "14.0 %", "0.14000000000000001"}) {
        CHECK(Chance::parse(text) == Chance{7, 50});
    }
    CHECK(Chance::parse("100%").hit_by(UINT32_MAX));
    CHECK_FALSE(Chance::parse("0").hit_by(0));
    for (const char* text :
         {"", ".", "%", "2", "1.01", "-0.1", "1/0", "3/2", "0,14", "nan", "1e-3"}) {
        CHECK_THROWS_WITH(Chance::parse(text), ContainsSubstring("not a chance"));
    }
}

TEST_CASE("the random generator is SplitMix64") {
    Rng rng;
    CHECK(rng.next() == 0xe220a8397b1dcdafU);
    CHECK(rng.next() == 0x6e789e6aa1b965f4U);
}
