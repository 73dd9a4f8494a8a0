#pragma once

#include "schema/property.h"

namespace populace {

enum class Cause : std::uint8_t { Bump, Blocking, Tailing, Company, Greeting, Last = Greeting };

/// How an agent learnt of a deed.
enum class NewsSource : std::uint8_t { FirstHand, Seen, Told };

/// One change of feeling. A continuous period with one cause counts as one change.
struct FeelingChange {
    Cause cause = Cause::Bump;
    double time = 0;
    double until = 0;
    double amount = 0;
    // For a deed that was done to another. These are original ids.
    std::optional<std::string> victim;
    std::vector<std::string> toldBy;
    std::optional<double> happened;

    NewsSource source() const {
        return !victim          ? NewsSource::FirstHand
               : toldBy.empty() ? NewsSource::Seen
                                : NewsSource::Told;
    }

    bool operator==(const FeelingChange&) const = default;
    static const Schema& schema();
};

/// One agent's adapted feeling toward one visitor.
struct Recollection {
    std::string agent;
    std::string visitor;
    double shift = 0;
    std::vector<FeelingChange> changes;
    std::optional<std::string> originalId; ///< Of an agent that has been renamed.

    bool operator==(const Recollection&) const = default;
    static const Schema& schema();
};

/// Adapted feelings, which are kept outside the authored file.
struct Memory {
    double clock = 0;
    std::vector<Recollection> recollections;

    bool operator==(const Memory&) const = default;
    static const Schema& schema();
};

} // namespace populace
