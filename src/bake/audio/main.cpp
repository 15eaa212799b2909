#include "bake/audio/render.hpp"
#include "bake/audio/wav.hpp"
#include "base/utf8_path.hpp"
#include "formats/files.hpp"
#include "formats/refuse.hpp"

#include <vorbis/vorbisenc.h>

#include <algorithm>
#include <cstdio>

namespace burrowbound::bake {
namespace {

/// Here rather than in the layer, so that nothing but this program needs libvorbisenc.
class VorbisEncoder {
public:
    VorbisEncoder(const Recording& recording, const std::string& tag) {
        constexpr float quality = 0.1F;
        vorbis_info_init(&info_);
        if (vorbis_encode_init_vbr(&info_, recording.channels, recording.rate, quality) != 0)
            refuse("the Vorbis encoder refused its settings");
        vorbis_comment_init(&comment_);
        vorbis_comment_add(&comment_, tag.c_str());
        vorbis_analysis_init(&state_, &info_);
        vorbis_block_init(&state_, &block_);
        ogg_stream_init(&stream_, 1);
    }
    VorbisEncoder(const VorbisEncoder&) = delete;
    VorbisEncoder& operator=(const VorbisEncoder&) = delete;
    ~VorbisEncoder() {
        ogg_stream_clear(&stream_);
        vorbis_block_clear(&block_);
        vorbis_dsp_clear(&state_);
        vorbis_comment_clear(&comment_);
        vorbis_info_clear(&info_);
    }

    std::string encode(const std::vector<float>& samples) {
        ogg_packet identity;
        ogg_packet comments;
        ogg_packet codebooks;
        vorbis_analysis_headerout(&state_, &comment_, &identity, &comments, &codebooks);
        for (ogg_packet* header : {&identity, &comments, &codebooks})
            ogg_stream_packetin(&stream_, header);
        write_pages(ogg_stream_flush);

        // The last round, of no frames, ends the stream.
        const auto channels = static_cast<std::size_t>(info_.channels);
        for (std::size_t done = 0, frames = 1; frames > 0; done += frames * channels) {
            frames = std::min<std::size_t>(1024, (samples.size() - done) / channels);
            float** const buffer = vorbis_analysis_buffer(&state_, static_cast<int>(frames));
            for (std::size_t i = 0; i < frames * channels; ++i) {
                buffer[i % channels][i / channels] = samples[done + i];
            }
            vorbis_analysis_wrote(&state_, static_cast<int>(frames));
            write_blocks();
        }
        return bytes_;
    }

private:
    void write_blocks() {
        while (vorbis_analysis_blockout(&state_, &block_) == 1) {
            vorbis_analysis(&block_, nullptr);
            vorbis_bitrate_addblock(&block_);
            for (ogg_packet packet; vorbis_bitrate_flushpacket(&state_, &packet) == 1;) {
                ogg_stream_packetin(&stream_, &packet);
            }
            write_pages(ogg_stream_pageout);
        }
    }

    void write_pages(int (*next_page)(ogg_stream_state*, ogg_page*)) {
        for (ogg_page page; next_page(&stream_, &page) != 0;) {
            bytes_.append(page.header, page.header + page.header_len);
            bytes_.append(page.body, page.body + page.body_len);
        }
    }

    vorbis_info info_{};
    vorbis_comment comment_{};
    vorbis_dsp_state state_{};
    vorbis_block block_{};
    ogg_stream_state stream_{};
    std::string bytes_;
};

/// Leaves a file that is up to date alone, as version control would keep both copies.
void bake_score(const Score& score, const std::filesystem::path& target) {
    const bool is_effect = score.form == Form::Effect;
    if (!is_effect && has_source_tag(target, score)) return;
    const Recording recording = render(score);
    const std::string bytes =
        is_effect ? wav_bytes(recording)
                  : VorbisEncoder{recording, source_tag(score)}.encode(recording.samples);
    if (is_effect && holds_same_wav(target, bytes)) return;

    std::filesystem::create_directories(target.parent_path());
    replace_file(target, bytes);
    std::puts(to_utf8(target).c_str());
}

} // namespace
} // namespace burrowbound::bake

int main(int argc, char** argv) try {
    using namespace burrowbound::bake;
    if (argc != 2 || argv[1][0] == '-') {
        std::fputs("usage: bake-audio ASSETS_FOLDER\n", stderr);
        return 2;
    }
    const std::filesystem::path assets = argv[1];
    for (const Score& score : read_scores(assets / "source" / "audio")) {
        bake_score(score, baked_path(assets, score));
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "bake-audio: %s\n", error.what());
    return 2;
}
