#include "net/server/server.h"

#include "core/language.h"

#include <fmt/core.h>

// What publishers and the owner ask of the server.

namespace populace::net {
namespace {

using Verb = Directive::Verb;

Right rightFor(Verb verb) {
    return verb >= Verb::InviteVisitor ? Right::Own : Right::Publish;
}

Reply refusal(std::string reason) {
    return {{error(std::move(reason))}};
}

} // namespace

ServerStatus Server::status() {
    ServerStatus status{.revision = depot_->revisions().count,
                        .restorable = depot_->revisions().previous.has_value(),
                        .load = load_,
                        .banned = depot_->people().banned(),
                        .invite = toText(invite(Right::Visit))};
    if (house_.venue) {
        const State& state = house_.venue->state();
        status.world = state.settings.name;
        status.tick = state.tick;
        status.agents = state.agents;
        status.blocks = static_cast<std::uint32_t>(listOf(state.blocks).size());
    }
    for (const Attendee& one : attendees_) {
        if (!one.name().empty() && !one.line().parting()) {
            status.visitors.push_back(
                {one.name(), static_cast<std::uint32_t>(one.line().roundTrip().count())});
        }
    }
    return status;
}

void Server::take(Attendee& from, Offer offer) {
    const Status fits = offer.manifest.check();
    if (from.right() < Right::Publish) {
        sendBack(from.line(),
                 refusal(say("this invite is a visitor's; publishing needs a publisher's")));
    } else if (intake_) {
        sendBack(from.line(), refusal(say("another publication is under way; try again after it")));
    } else if (!fits) {
        sendBack(from.line(), Reply{fits.diagnostics()});
    } else {
        intake_.emplace(house_, from, std::move(offer), plugins_,
                        Intake::Terms{Host::Records{!options_.take.empty()}, options_.threads});
    }
}

void Server::advanceIntake() {
    const auto outcome = intake_ ? intake_->advance() : std::nullopt;
    if (!outcome) {
        return;
    }
    constexpr std::size_t mostDiagnostics = 50;
    Reply reply{outcome->diagnostics(), {}, status()};
    std::ranges::stable_sort(reply.diagnostics, std::greater(), &Diagnostic::severity);
    reply.diagnostics.resize(std::min(reply.diagnostics.size(), mostDiagnostics));
    house_.log(*outcome ? fmt::format("revision {} of {} runs", reply.status.revision,
                                      inQuotes(reply.status.world))
                        : "a publication was refused: " + inQuotes(reply.diagnostics[0].message));
    sendBack(intake_->publisher().line(), std::move(reply));
    intake_.reset();
    savesSoon_ = true;
}

void Server::take(Attendee& from, const Directive& directive) {
    const auto& previous = depot_->revisions().previous;
    if (from.right() < rightFor(directive.verb)) {
        sendBack(from.line(),
                 refusal(rightFor(directive.verb) == Right::Own
                             ? say("that needs the owner's invite, from the data folder")
                             : say("this invite is a visitor's; that needs a publisher's")));
    } else if (directive.verb == Verb::Restore && previous) {
        take(from, Offer{*previous});
    } else {
        Reply reply;
        reply.diagnostics = carryOut(directive, reply).diagnostics();
        if (directive.verb != Verb::Status && !hasErrors(reply.diagnostics)) {
            reply.diagnostics = keepInvites().diagnostics();
        }
        reply.status = status();
        sendBack(from.line(), std::move(reply));
    }
}

Status Server::carryOut(const Directive& directive, Reply& reply) {
    Register& people = depot_->people();
    switch (directive.verb) {
    case Verb::Status:
        return Done{};
    case Verb::Restore:
        return error(say("there is no earlier revision to restore"));
    case Verb::InviteVisitor:
    case Verb::InvitePublisher:
        reply.invite = toText(inviteOf(
            people.issue(directive.verb == Verb::InviteVisitor ? Right::Visit : Right::Publish)));
        house_.log("an invite was given out");
        return Done{};
    case Verb::Revoke:
        return revoke(directive.subject);
    case Verb::Demolish: {
        const auto key = people.keyOf(directive.subject);
        savesSoon_ = true;
        return house_.venue
                   ? house_.venue->carryOut(Demolish{key ? people.idOf(*key) : directive.subject})
                   : error(say("nothing is published on this server yet"));
    }
    default:
        return putOut(directive);
    }
}

/// Or lets back in.
Status Server::putOut(const Directive& directive) {
    Register& people = depot_->people();
    const auto key = people.keyOf(directive.subject);
    const auto there = std::ranges::find(attendees_, key, &Attendee::key);
    if (!key || (directive.verb == Verb::Kick && there == attendees_.end())) {
        return error(say("nobody called {} is here", inQuotes(directive.subject)));
    }
    if (directive.verb != Verb::Kick) {
        people.setBanned(*key, directive.verb == Verb::Ban);
        house_.log(fmt::format("{} is {}", inQuotes(directive.subject),
                               directive.verb == Verb::Ban ? "banned" : "no longer banned"));
    }
    if (directive.verb != Verb::Unban && there != attendees_.end()) {
        there->line().close(directive.verb == Verb::Ban ? Parting::Banned : Parting::Kicked);
    }
    return Done{};
}

Status Server::revoke(const std::string& invite) {
    // Only the text itself: `@FILE` would have the server read a file of the caller's choosing.
    const auto parsed = parseInvite(invite.starts_with('@') ? "" : invite);
    if (!parsed || !depot_->people().revoke(parsed->token)) {
        return error(say("this is none of the server's invites for visitors or publishers"));
    }
    for (const Attendee& one : attendees_) {
        if (areEqual(one.token(), parsed->token)) {
            one.line().close(Parting::Revoked);
        }
    }
    house_.log("an invite was revoked");
    return Done{};
}

} // namespace populace::net
