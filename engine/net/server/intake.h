#pragma once

#include "net/server/attendee.h"

namespace populace::net {

/// One publication on its way in. The old world runs on until all of the new one has come and been
/// read, and then they change places between two ticks.
class Intake {
public:
    struct Terms {
        Host::Records records = Host::Records::No;
        int threads = 0;
    };

    /// The publisher must outlive it.
    Intake(House& house, Attendee& publisher, Offer offer, const Plugins& plugins, Terms terms);

    Attendee& publisher() const { return publisher_; }
    /// Gives the outcome once there is one.
    std::optional<Status> advance();

private:
    Status switchTo(const SharedPremises& premises);

    House& house_;
    Attendee& publisher_;
    Offer offer_;
    const Plugins& plugins_;
    Terms terms_;
    std::uint64_t told_ = UINT64_MAX;
    std::future<Result<SharedPremises>> unpacking_;
};

} // namespace populace::net
