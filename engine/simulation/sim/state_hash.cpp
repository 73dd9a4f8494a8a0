#include "core/serialize.h"
#include "sim/state_members.h"

#include <map>

// Each overload of `add` says how one kind of member is hashed. Members that are empty in most
// worlds add nothing while they are empty.

namespace populace {
namespace {

static_assert(sizeof(Kinematics) == 64 && sizeof(RoutineProgress) == 32 && sizeof(Reaction) == 64 &&
                  sizeof(Path) == 72 && sizeof(Traffic) == 72 && sizeof(LinkRide) == 64 &&
                  sizeof(PropState) == 32 && sizeof(MindInstance) == 80,
              "a new member must leave no padding");

static_assert(sizeof(PhysicsState) == 112 && sizeof(ClampRecord) == 12 && sizeof(Landing) == 20 &&
                  sizeof(Trip) == 36 && sizeof(Companion) == 12 && sizeof(Errand) == 56 &&
                  sizeof(FlockSteering) == 16 && sizeof(AvoidancePlan) == 64,
              "nor may one of these");
static_assert(sizeof(AnimatStatus) == 48 && sizeof(DroppedFood) == 20, "nor these");

class StateHasher {
public:
    explicit StateHasher(const State& state) : state_(state), digest_(state.random) {
        forEachStateRow([&]<class Row>(Row /*row*/) {
            if constexpr (Row::changesInTicks) {
                this->add(Row::of(state));
            }
        });
    }

    std::uint64_t hash() const { return digest_.bits(); }

private:
    template <class T>
    void addBytes(const std::vector<T>& items) {
        static_assert(std::is_trivially_copyable_v<T>, "this member needs an overload of add");
        digest_ = digest_[std::string_view(reinterpret_cast<const char*>(items.data()),
                                           items.size() * sizeof(T))];
    }

    template <class T>
    void add(const std::vector<T>& items) {
        addBytes(items);
    }

    void add(Tick tick) { digest_ = digest_[static_cast<std::uint64_t>(tick)]; }

    void add(const PlannedScenery& planned) {
        add(planned.currentAt);
        add(planned.next ? planned.nextAt : -1);
    }

    template <class T>
        requires std::same_as<T, Possession> || std::same_as<T, LinkRide> ||
                 std::same_as<T, PerformerSpot> || std::same_as<T, Landing>
    void add(const std::vector<T>& items) {
        if (!items.empty()) {
            addBytes(items);
        }
    }

    void add(const std::vector<ChatLine>& lines) {
        for (const auto& [speaker, text, until] : lines) {
            digest_ = digest_[speaker][text][static_cast<std::uint64_t>(until)];
        }
    }

    void add(const std::vector<RoleGroup>& groups) {
        for (const RoleGroup& group : groups) {
            addBytes(group.memory);
        }
    }

    // The next four name every member of their struct, so that a new one stops the build here.

    void add(const Minds& minds) {
        const auto& [props, propIndex, closedScenery, compiledMinds, faults, propStates, instances,
                     memory, demonstrations] = minds;
        if (!instances.empty()) {
            addBytes(propStates);
            addBytes(instances);
            addBytes(memory);
            for (const Demonstration& demonstration : demonstrations) {
                addBytes(demonstration.examples);
            }
        }
        if (state_.settings.visitors.carrying) {
            addBytes(propStates);
        }
    }

    void add(const Forces& forces) {
        const auto& [fields, entities, entityIndex, firstInhabitant, bodies, diagnostics, movers,
                     displacements, clampRecords] = forces;
        if (fields) {
            addBytes(movers);
            addBytes(clampRecords);
        }
    }

    void add(const Street& street) {
        const auto& [records, streams, sinks, activities, spots, mostRules, warnings, progress,
                     trips, occupied, companions, errands, needs, seatClaims] = street;
        for (const StreamProgress& stream : progress) {
            digest_ = digest_[std::bit_cast<std::uint64_t>(stream.due)][stream.nextNumber];
            addBytes(stream.present);
        }
        if (!trips.empty() || !companions.empty() || !errands.empty()) {
            addBytes(trips);
            addBytes(occupied);
            addBytes(companions);
            addBytes(errands);
            addBytes(needs);
        }
    }

    void add(const Animats& animats) {
        const auto& [waters, scenery, characterColours, warnings, all, timesEaten, food,
                     pelletsDropped] = animats;
        for (const Animat& animat : all) {
            addBytes(std::vector{animat.status});
            addBytes(animat.noticed);
            addBytes(animat.motorMemory);
            addBytes(animat.eyesMemory);
            addBytes(animat.drivesMemory);
        }
        if (!all.empty() || pelletsDropped > 0) {
            addBytes(timesEaten);
            addBytes(food);
            digest_ = digest_[pelletsDropped];
        }
    }

    void add(const Blocks& blocks) {
        for (const BuildingBlock& block : listOf(blocks)) {
            digest_ = digest_[serialize(block)];
        }
    }

    void add(const Memory& memory) {
        std::multimap<std::string, const Recollection*> byOriginalId;
        for (const Recollection& one : memory.recollections) {
            byOriginalId.emplace(state_.originalIds.originalOf(one.agent), &one);
        }
        for (const auto& [agent, one] : byOriginalId) {
            digest_ = digest_[agent][one->visitor][std::bit_cast<std::uint64_t>(one->shift)];
        }
    }

    const State& state_;
    Random digest_;
};

} // namespace

std::uint64_t hashOf(const State& state) {
    return StateHasher(state).hash();
}

} // namespace populace
