#include "base/shared_map.hpp"

#include <burrowbound/rng.hpp>

#include <limits>
#include <map>
#include <vector>

#include "support/catch.hpp"

namespace burrowbound {

TEST_CASE("a shared map agrees with std::map, and its copies keep what they held") {
    Rng rng{3};
    SharedMap<int> map;
    std::map<int, int> expected;
    for (int value = 0; value < 2000; ++value) {
        const int index =
            value == 1500 ? std::numeric_limits<int>::max() : rng.below(1 << rng.between(0, 24));
        const SharedMap<int> before = map;
        map.set(index, value);
        const int* old = before.find(index);
        REQUIRE((expected.contains(index) ? old && *old == expected[index] : !old));
        REQUIRE(*map.find(index) == value);
        expected[index] = value;
    }
    std::vector<std::pair<const int, int>> listed;
    map.for_each([&](int index, int value) { listed.emplace_back(index, value); });
    CHECK(listed == std::vector(expected.begin(), expected.end()));
    CHECK(map.find(-1) == nullptr);
}

} // namespace burrowbound
