#include "world/groups.h"

#include "core/language.h"
#include "schema/describe.h"
#include "world/original_ids.h"

namespace populace {
namespace {

/// Groups are drawn afresh for each run of this many numbers, so finding one takes constant time.
constexpr std::uint32_t numbersInBlock = 64;

struct GroupMakeUp {
    std::uint32_t adults = 1;
    std::uint32_t others = 0;
    GroupRole otherRole = GroupRole::Child;
};

// About four groups in five are pairs, as in real streets.
constexpr float meanFriends = 2.4F;
constexpr float meanFamily = 2.95F;

GroupMakeUp drawFriends(float draw) {
    return {draw < 0.68F ? 2U : draw < 0.92F ? 3U : 4U};
}

GroupMakeUp drawFamily(float draw) {
    return draw < 0.3F ? GroupMakeUp{1, 1} : draw < 0.75F ? GroupMakeUp{2, 1} : GroupMakeUp{2, 2};
}

GroupMakeUp drawGroup(const GroupMix& mix, float totalWeight, Random random) {
    const float draw = random["kind"].unit() * totalWeight;
    if (draw < mix.friends) {
        return drawFriends(random["size"].unit());
    }
    if (draw < mix.friends + mix.families) {
        return drawFamily(random["size"].unit());
    }
    return draw < mix.friends + mix.families + mix.dogWalkers ? GroupMakeUp{1, 1, GroupRole::Dog}
                                                              : GroupMakeUp{2};
}

} // namespace

// clang-format off
const Schema& GroupMix::schema() {
    static const Schema rows = {
        row<&GroupMix::couples>({.key = "couples", .label = say("Couples"), .limits = {0, 100},
            .help = say("The weight of pairs of adults.")}),
        row<&GroupMix::friends>({.key = "friends", .label = say("Friends"), .limits = {0, 100},
            .help = say("The weight of groups of two to four adults.")}),
        row<&GroupMix::families>({.key = "families", .label = say("Families"), .limits = {0, 100},
            .help = say("The weight of families. A child is a smaller member of the species.")}),
        row<&GroupMix::dogWalkers>({.key = "dog_walkers", .label = say("Dog walkers"),
            .limits = {0, 100},
            .help = say("The weight of adults with a dog. It counts only if the dogs have a "
                        "species.")}),
        row<&GroupMix::dogs>({.key = "dogs", .label = say("Dogs"),
            .help = say("The species of the dogs."), .refersTo = {"species"}}),
    };
    return rows;
}
// clang-format on

Grouping::Grouping(const Record& entity, Random random) {
    const Value* share = entity.find(inGroupsKey);
    if (share == nullptr) {
        return;
    }
    random_ = random[originalIdOf(entity)]["groups"];
    if (const Value* mix = entity.find(groupsKey)) {
        overlay(mix_, std::get<Record>(*mix), random_);
    }
    if (mix_.dogs.empty() || mix_.dogWalkers == 0) {
        mix_.dogs.clear();
        mix_.dogWalkers = 0;
    }
    inGroups_ = totalWeight() > 0 ? static_cast<float>(numberOf({}, *share, random_)) : 0;
}

float Grouping::totalWeight() const {
    return mix_.couples + mix_.friends + mix_.families + mix_.dogWalkers;
}

float Grouping::meanSize() const {
    return (2 * (mix_.couples + mix_.dogWalkers) + meanFriends * mix_.friends +
            meanFamily * mix_.families) /
           totalWeight();
}

float Grouping::dogShare() const {
    return any() ? inGroups_ * mix_.dogWalkers / (totalWeight() * meanSize()) : 0;
}

GroupPlace Grouping::placeOf(std::uint32_t number) const {
    if (!any()) {
        return {number};
    }
    // The chance that the next to come are a group, which gives the wanted share of persons.
    const float chance = inGroups_ / (meanSize() * (1 - inGroups_) + inGroups_);
    const std::uint32_t blockStart = number - (number - 1) % numbersInBlock;
    for (std::uint32_t first = blockStart;;) {
        const Random draw = random_[first];
        GroupMakeUp group =
            draw.unit() < chance ? drawGroup(mix_, totalWeight(), draw) : GroupMakeUp();
        // A group shrinks or grows a little to end with its block, so that nobody is left over.
        const std::uint32_t room = blockStart + numbersInBlock - first;
        std::uint32_t size = std::min(group.adults + group.others, room);
        if (size > 1 && room - size == 1) {
            ++group.adults;
            ++size;
        }
        if (number < first + size) {
            return {first, size,
                    number - first < group.adults ? GroupRole::Adult : group.otherRole};
        }
        first += size;
    }
}

} // namespace populace
