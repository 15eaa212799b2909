#include "base/text.hpp"
#include "formats/base64.hpp"
#include "formats/json_text.hpp"
#include "formats/tiled/map.hpp"

#include <limits>

#define ZLIB_CONST
#include <zlib.h>

namespace burrowbound::tiled {
namespace {

using Bytes = std::vector<unsigned char>;

/// The top bits say how a tile is flipped or turned, which changes nothing about what it is.
constexpr Gid gid_mask = 0x0fffffff;

Bytes decode_base64(JsonField data) {
    Bytes bytes;
    unsigned bits = 0;
    unsigned bit_count = 0;
    for (const char digit : data.text()) {
        if (digit == '=' || digit == ' ' || digit == '\t' || digit == '\n' || digit == '\r')
            continue;
        const int value = base64_value(digit);
        if (value < 0) data.fail("is not base64");
        bits = bits << 6U | static_cast<unsigned>(value);
        bit_count += 6;
        if (bit_count < 8) continue;
        bit_count -= 8;
        bytes.push_back(static_cast<unsigned char>(bits >> bit_count));
    }
    return bytes;
}

std::vector<Gid> split_csv(JsonField data) {
    std::vector<Gid> gids;
    for (std::string_view rest = trimmed(data.text()); !rest.empty();) {
        const std::string_view word = rest.substr(0, rest.find(','));
        const auto gid = whole_number<Gid>(trimmed(word));
        if (!gid) data.fail("must be tiles' numbers with commas between them");
        gids.push_back(*gid & gid_mask);
        rest.remove_prefix(std::min(word.size() + 1, rest.size()));
    }
    return gids;
}

Bytes inflate_exactly(JsonField data, const Bytes& packed, std::size_t size) {
    constexpr std::size_t best_possible_ratio = 1032;
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    Bytes bytes(std::min(size, packed.size() * best_possible_ratio) + 1);
    z_stream stream{};
    stream.next_in = packed.data();
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = bytes.data();
    stream.avail_out = static_cast<uInt>(bytes.size());
    if (inflateInit2(&stream, zlib_or_gzip) != Z_OK) throw std::bad_alloc{};
    const int result = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (result != Z_STREAM_END) data.fail("is damaged, or holds more tiles than its layer");
    bytes.resize(stream.total_out);
    return bytes;
}

} // namespace

Gid read_gid(JsonField json) {
    return static_cast<Gid>(json.whole(0, std::numeric_limits<Gid>::max())) & gid_mask;
}

std::vector<Gid> read_gids(JsonField data, JsonField layer, std::size_t count) {
    const auto require_count = [&](bool met) {
        if (!met) data.fail(fmt::format("must hold {} tiles, to fill its layer", count));
    };
    std::vector<Gid> gids;
    if (!data.is_text()) {
        require_count(data.size() == count);
        gids.reserve(count);
        data.for_each([&](JsonField gid) { gids.push_back(read_gid(gid)); });
        return gids;
    }
    if (layer.text_or("encoding") == "csv") {
        gids = split_csv(data);
        require_count(gids.size() == count);
        return gids;
    }
    const std::string compression = layer.text_or("compression");
    if (!compression.empty() && compression != "zlib" && compression != "gzip") {
        data.fail(fmt::format("is compressed with {}; in Tiled, set Map Properties > Tile Layer "
                              "Format to CSV or to Base64 (zlib compressed)",
                              json_string(compression)));
    }
    Bytes bytes = decode_base64(data);
    if (!compression.empty()) bytes = inflate_exactly(data, bytes, count * sizeof(Gid));
    require_count(bytes.size() == count * sizeof(Gid));
    gids.resize(count);
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        gids[i / sizeof(Gid)] |= (Gid{bytes[i]} << 8U * (i % sizeof(Gid))) & gid_mask;
    }
    return gids;
}

} // namespace burrowbound::tiled
