#pragma once

#include "impulses.h"
#include "linker.h"

namespace populace::forces {

class FieldWorld final : public Fields {
public:
    explicit FieldWorld(Model model);

    const Diagnostics& faults() const override { return model_.faults; }
    bool isAgent(std::uint32_t thing) const override { return model_.body(thing).kit->moves; }
    Mover start(std::uint32_t thing) const override { return model_.body(thing).start; }

    // In intent.cpp.
    std::vector<FieldWish> intend(const FieldTick& tick) const override;
    // In motion.cpp.
    void advance(const FieldTick& tick) const override;
    // In inspection.cpp.
    std::vector<std::array<Vec3, 2>> strings(std::span<const Mover> movers) const override;
    std::vector<Exertion> exertions(const FieldTick& tick) const override;
    std::vector<FieldCurve> curves(std::uint32_t thing) const override;
    std::string nameOf(const Clamping& clamping) const override;

private:
    static constexpr int stepsInTick = 4;
    /// Intent asks for the velocity that its fields would give in this many seconds.
    static constexpr float foresight = 0.5F;

    /// Those that are present, in order.
    struct Players {
        std::vector<std::uint32_t> agents;
        std::vector<std::uint32_t> movers; ///< With any other inhabitants that the agents may meet.
    };

    Players playersOf(const FieldTick& tick) const;
    /// Changes the agents' velocities, and replaces `links` with what did so.
    void exert(const Step& step, const Players& players, std::vector<Link>& links) const;
    /// Also gives the links, if there is somewhere to put them.
    std::vector<FieldWish> wish(const FieldTick& tick, std::vector<Link>* kept) const;

    Model model_;
    BoxGrid scenery_;
    float longestRange_ = 0;
    bool anyIntent_ = false;
};

} // namespace populace::forces
