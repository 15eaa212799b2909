// What a proof costs on levels that are full of one thing, counted in bytes and in slices of work.
#include "bot/platformer/prover.hpp"

#include "support/catch.hpp"
#include "support/drawn_level.hpp"

#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <new>

namespace {

struct Heap {
    std::size_t bytes = 0;
    std::size_t peak = 0;
};

Heap heap;

/// Each block begins with its size.
constexpr std::size_t block_header = alignof(std::max_align_t);

} // namespace

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    auto* const block = static_cast<std::byte*>(std::malloc(size + block_header));
    if (block == nullptr) return nullptr;
    std::memcpy(block, &size, sizeof size);
    heap.bytes += size + block_header;
    heap.peak = std::max(heap.peak, heap.bytes);
    return block + block_header;
}

void* operator new(std::size_t size) {
    void* const memory = operator new(size, std::nothrow);
    if (memory == nullptr) throw std::bad_alloc{};
    return memory;
}

// Inlined, it looks to GCC like free() on what new gave.
[[gnu::noinline]] void operator delete(void* memory) noexcept {
    if (memory == nullptr) return;
    std::byte* const block = static_cast<std::byte*>(memory) - block_header;
    std::size_t size = 0;
    std::memcpy(&size, block, sizeof size);
    heap.bytes -= size + block_header;
    std::free(block);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }

namespace burrowbound::bot {
namespace {

struct Cost {
    Verdict verdict = Verdict::Unknown;
    std::int64_t bytes = 0;
    std::int64_t slices = 0;
};

Cost cost_of(const std::vector<std::string>& rows) {
    const std::size_t before = heap.peak = heap.bytes;
    const auto prover = prover_for(testing::world_from(rows));
    Cost cost;
    std::optional<Proof> proof;
    for (; !proof; ++cost.slices) proof = prover->advance(1000);
    cost.verdict = proof->verdict;
    cost.bytes = static_cast<std::int64_t>(heap.peak - before);
    return cost;
}

/// The pattern repeats over a clear way along the ground, to a flag that may be walled in.
Cost cost_of(const std::vector<std::string>& pattern, Point size, bool sealed) {
    std::vector<std::string> rows(size.y, std::string(size.x, '.'));
    for (int y = 0; y < size.y - 2; ++y) {
        const std::string& line = pattern[y % pattern.size()];
        for (int x = 0; x < size.x - 3; ++x) rows[y][x] = line[x % line.size()];
        if (sealed) rows[y].replace(size.x - 3, 3, "###");
    }
    rows.back().assign(size.x, '#');
    rows[size.y - 2].front() = 'M';
    rows[size.y - 2].replace(size.x - 2, 2, sealed ? "#F" : ".F");
    return cost_of(rows);
}

void require_linear(const std::vector<std::string>& pattern, Point size, bool sealed) {
    const Cost small = cost_of(pattern, {size.x / 4, size.y}, sealed);
    const Cost large = cost_of(pattern, size, sealed);
    CAPTURE(pattern, size.x, size.y, sealed);
    CHECK(large.verdict == (sealed ? Verdict::Unbeatable : Verdict::Proven));
    CHECK(large.bytes <= 200 * size.x * size.y);
    CHECK(large.slices <= 5 * small.slices);
}

TEST_CASE("a proof takes at most 200 bytes a tile, and work in proportion to the level") {
    const auto pattern = GENERATE(
        values<std::vector<std::string>>({{"="}, {"%"}, {"%.", ".%"}, {"~"}, {"o"}, {"2"}, {"+"}}));
    require_linear(pattern, {4000, 10}, false);
}

TEST_CASE("also among enemies, keys and locks") {
    const auto pattern = GENERATE(values<std::vector<std::string>>({{"g", "%"}, {"&$", "$&"}}));
    require_linear(pattern, {6000, 10}, false);
}

TEST_CASE("so does showing that there is none") {
    const auto pattern = GENERATE(values<std::vector<std::string>>({{"="}, {"%"}, {"2"}, {"+"}}));
    require_linear(pattern, {6000, 10}, true);
}

TEST_CASE("also when there are too many ladders to follow, and the flag is walled in") {
    const Cost cost = cost_of({"=."}, {8000, 10}, true);
    CHECK(cost.verdict == Verdict::Unbeatable);
    CHECK(cost.bytes <= 200 * 8000 * 10);
}

TEST_CASE("and when the search is stuck to the end of its budget") {
    constexpr int width = 10'000;
    std::vector<std::string> rows(10, std::string(width, '#'));
    for (int y = 0; y < 9; ++y) {
        for (int x = 0; x < width - 20; ++x) rows[y][x] = x % 2 == 0 && y < 8 ? '=' : '.';
    }
    rows[8].front() = 'M';
    rows[8].replace(width - 20, 20, "..........y........F");
    const Cost cost = cost_of(rows);
    CHECK(cost.verdict == Verdict::Unknown);
    CHECK(cost.bytes <= 200 * width * 10);
}

TEST_CASE("and a tall level") {
    const auto pattern = GENERATE(values<std::vector<std::string>>({{"="}, {"%"}, {"+"}}));
    require_linear(pattern, {48, 1000}, false);
}

} // namespace
} // namespace burrowbound::bot
