#include "support/documents.hpp"

// Each fuzzer keeps to the inputs that hold its reader's mark, so that its time goes to that
// reader. NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name for it
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const std::string_view bytes{data, size};
    const auto holds = [&](std::string_view mark) { return bytes.find(mark) != std::string::npos; };
    const std::string_view reader = holds("\"tilewidth\"") ? "tiled"
                                    : holds("\"replay\"")  ? "replay"
                                    : holds("\"kind\"")    ? "json"
                                                           : "text";
    if (reader != BURROWBOUND_READER) return -1;
    burrowbound::testing::check_any_bytes(bytes);
    return 0;
}
