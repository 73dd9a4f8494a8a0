#pragma once

#include "narrow_phase.h"

#include <unordered_map>

namespace populace::forces {

/// Finds the interactions of one step: for each field, the places and things that it acts from.
class InteractionFinder {
public:
    /// `scenery` holds the static bodies, and `movers` lists the others that may matter.
    InteractionFinder(const Substep& step, const BoxGrid& scenery,
                      std::span<const std::uint32_t> movers);

    /// Adds the interactions of an agent's intent, or else those of its other fields. Of a mutual
    /// pair, the agent with the lower index gets the interaction.
    void findFor(std::uint32_t agent, bool intent, std::vector<Interaction>& interactions);
    std::uint32_t contacts() const { return contacts_; }

private:
    void addPlace(const Field& field);
    void addThing(const Field& field, std::uint32_t other);
    void addCarriers(const Field& field);
    void addSurfaces(std::span<const Field* const> fields);
    /// Returns nothing if the field does not act between the two, or if the other thing owns the
    /// interaction.
    std::optional<Interaction> begin(const Field& field, std::uint32_t other) const;
    void finish(Interaction interaction, const Separation& separation, std::uint32_t part);
    std::uint32_t contactWith(std::uint32_t other, std::uint32_t part);
    void findNear(float range);

    const Substep& step_;
    const BoxGrid& scenery_;
    BoxGrid movers_;
    std::uint32_t contacts_ = 1;
    /// Never iterated, so hash order cannot matter.
    std::unordered_map<std::uint64_t, std::uint32_t> mutualContacts_;

    // The members from here on are for the current agent.
    std::uint32_t agent_ = 0;
    std::vector<Interaction>* interactions_ = nullptr;
    Vec3 intendedDirection_{0}; ///< The direction in which it means to go.
    std::vector<std::pair<std::uint64_t, std::uint32_t>> ownContacts_;
    std::vector<const Field*> surfaceFields_;
    std::vector<std::uint32_t> near_;
    std::vector<Separation> separations_;
};

} // namespace populace::forces
