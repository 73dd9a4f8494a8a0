#include "net/server/intake.h"

namespace populace::net {

Intake::Intake(House& house, Attendee& publisher, Offer offer, const Plugins& plugins, Terms terms)
    : house_(house), publisher_(publisher), offer_(std::move(offer)), plugins_(plugins),
      terms_(terms) {
    publisher.takeFetchFaults();
    for (const Blob& blob : offer_.manifest.blobs()) {
        publisher.fetcher().add(house.depot.blobs(), blob);
    }
}

std::optional<Status> Intake::advance() {
    const Fetcher& fetcher = publisher_.fetcher();
    if (std::exchange(told_, fetcher.fetched()) != fetcher.fetched()) {
        sendBack(publisher_.line(), Uptake{fetcher.fetched(), fetcher.wanted()});
    }
    if (!fetcher.idle()) {
        return std::nullopt;
    }
    if (const Diagnostics faults = publisher_.takeFetchFaults(); !faults.empty()) {
        return Status(faults);
    }
    if (!unpacking_.valid()) {
        unpacking_ =
            std::async(std::launch::async, unpack, offer_.manifest, house_.depot.blobs(),
                       std::cref(plugins_), house_.venue ? house_.venue->premises() : nullptr);
    }
    if (unpacking_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        return std::nullopt;
    }
    const auto premises = unpacking_.get();
    Diagnostics diagnostics = premises.diagnostics();
    if (premises) {
        append(diagnostics, switchTo(*premises).diagnostics());
    }
    return Status(Done{}, diagnostics);
}

Status Intake::switchTo(const SharedPremises& premises) {
    const Revisions before = house_.depot.revisions();
    Revisions after = before;
    after.current = premises->manifest;
    if (!before.current || (!offer_.live && after.current != before.current)) {
        after.previous = before.current;
        ++after.count;
    }
    if (!house_.venue) {
        auto venue = Venue::open(premises, {}, terms_.records, terms_.threads);
        Status kept = venue ? house_.depot.setRevisions(after) : venue.diagnostics();
        house_.venue = kept ? *std::move(venue) : nullptr;
        return kept;
    }
    const SharedPremises old = house_.venue->premises();
    if (Status switched = house_.venue->switchTo(premises); !switched) {
        return switched;
    }
    if (Status kept = house_.depot.setRevisions(after); !kept) {
        static_cast<void>(house_.venue->switchTo(old));
        return kept;
    }
    return offer_.live ? Done{} : house_.venue->rewindAgents();
}

} // namespace populace::net
