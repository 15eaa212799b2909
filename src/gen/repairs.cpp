#include <burrowbound/level_maker.hpp>

namespace burrowbound {
namespace {

struct RepairText {
    std::string_view name;
    std::string_view explanation;
};

constexpr auto repair_texts = std::to_array<RepairText>({
    {"gap filled", "The chasm is filled, because no plain jump clears a gap of three columns."},
    {"landing widened",
     "The chasm is filled, because a landing between gaps needs two columns of ground."},
    {"gap narrowed",
     "The chasm is filled, because the jump back over two columns onto the pillar is too tight."},
    {"pillar removed",
     "The pillar is left out, because a jump over two columns onto it is too tight."},
    {"block removed", "The block is left out, because it would cut short the jump over the gap."},
    {"block removed",
     "The block is left out, because it would be in the way of the jump onto the pillar."},
    {"block removed", "The block is left out, because it would lie above the top of the level."},
    {"rolls set aside",
     "The rolls are set aside, because the start, checkpoints, key and finish need safe ground."},
});
static_assert(repair_texts.size() == index_of(Repair::Reserved) + 1);

} // namespace

std::string_view name(Repair repair) { return repair_texts[index_of(repair)].name; }

std::string_view explanation(Repair repair) { return repair_texts[index_of(repair)].explanation; }

} // namespace burrowbound
