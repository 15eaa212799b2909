#include "cli/workers.hpp"

#include "formats/os.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <future>
#include <vector>

namespace burrowbound::cli {
namespace {

void show_until_ready(const std::future<void>& result, const std::function<Headway()>& headway) {
    using namespace std::chrono;
    const auto began = steady_clock::now();
    while (result.wait_for(milliseconds{200}) != std::future_status::ready) {
        const duration<double> elapsed = steady_clock::now() - began;
        const auto [done, total] = headway();
        const double share =
            static_cast<double>(std::max<std::int64_t>(done, 1)) / static_cast<double>(total);
        // The cursor is left at the start of the line, for an error to write over it.
        fmt::print(stderr, "\x1b[K{} of {} ({:.0f}%), about {:.0f} s left\r", done, total,
                   100 * share, elapsed.count() * (1 - share) / share);
    }
    fmt::print(stderr, "\x1b[K");
}

} // namespace

void share_work(int jobs, std::int64_t most, const std::function<void()>& work,
                const std::function<Headway()>& headway) {
    const auto cores = std::max(std::thread::hardware_concurrency(), 1U);
    const auto threads = std::min<std::int64_t>(jobs > 0 ? jobs : cores, most);
    std::vector<std::future<void>> results;
    try {
        while (std::ssize(results) < threads)
            results.push_back(std::async(std::launch::async, work));
    } catch (const std::system_error&) {
        // The threads that did start come to the same answer.
        if (results.empty()) throw;
    }
    if (headway && os::is_terminal(stderr)) show_until_ready(results.front(), headway);
    for (auto& result : results) result.get();
}

} // namespace burrowbound::cli
