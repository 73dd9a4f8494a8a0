#pragma once

#include "clearances.h"

#include <unordered_map>

namespace populace::forces {

/// Finds what each field acts from, in one step.
class Linker {
public:
    /// `scenery` has all that stands still, and `movers` lists the others that may matter.
    Linker(const Step& step, const BoxGrid& scenery, std::span<const std::uint32_t> movers);

    /// Adds the links of an agent's intent, or else those of its other fields. Of a mutual pair,
    /// the first agent gets the link.
    void link(std::uint32_t agent, bool intent, std::vector<Link>& links);
    std::uint32_t contacts() const { return contacts_; }

private:
    void linkPlace(const Field& field);
    void linkThing(const Field& field, std::uint32_t other);
    void linkCarriers(const Field& field);
    void linkSkins(std::span<const Field* const> fields);
    /// Nothing if the field does not act between the two, or if the other makes the link.
    std::optional<Link> begin(const Field& field, std::uint32_t other) const;
    void finish(Link link, const Clearance& clearance, std::uint32_t part);
    std::uint32_t contactWith(std::uint32_t other, std::uint32_t part);
    void findNear(float range);

    const Step& step_;
    const BoxGrid& scenery_;
    BoxGrid movers_;
    std::uint32_t contacts_ = 1;
    std::unordered_map<std::uint64_t, std::uint32_t> mutualContacts_; ///< Only ever looked up.

    // Of the agent in hand.
    std::uint32_t agent_ = 0;
    std::vector<Link>* links_ = nullptr;
    Vec3 lead_{0}; ///< The way that it means to go.
    std::vector<std::pair<std::uint64_t, std::uint32_t>> ownContacts_;
    std::vector<const Field*> skins_;
    std::vector<std::uint32_t> near_;
    std::vector<Clearance> clearances_;
};

} // namespace populace::forces
