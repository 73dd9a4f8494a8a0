#include "net/server/server.h"

#include "core/language.h"

#include <fmt/core.h>

// What publishers and the owner ask of the server.

namespace populace::net {
namespace {

using Verb = AdminRequest::Verb;

AccessLevel requiredAccess(Verb verb) {
    return verb >= Verb::InviteVisitor ? AccessLevel::Own : AccessLevel::Publish;
}

AdminReply refusal(Phrase reason) {
    return {{error(std::move(reason))}};
}

} // namespace

ServerStatus Server::status() {
    ServerStatus status{.revision = dataStore_->revisions().count,
                        .restorable = dataStore_->revisions().previous.has_value(),
                        .load = load_,
                        .banned = dataStore_->users().banned(),
                        .invite = toText(invite(AccessLevel::Visit))};
    if (context_.hostedWorld) {
        const State& state = context_.hostedWorld->state();
        status.world = state.settings.name;
        status.tick = state.tick;
        status.agents = static_cast<Inhabitant>(state.agentsPresent());
        status.blocks = static_cast<std::uint32_t>(listOf(state.blocks).size());
    }
    for (const ClientSession& one : sessions_) {
        if (!one.name().empty() && !one.connection().disconnectReason()) {
            status.visitors.push_back(
                {one.name(), static_cast<std::uint32_t>(one.connection().roundTrip().count())});
        }
    }
    return status;
}

void Server::handleRequest(ClientSession& from, PublishRequest request) {
    const Status fits = request.manifest.check();
    if (from.accessLevel() < AccessLevel::Publish) {
        sendToClient(from.connection(),
                     refusal(phrase("this invite is a visitor's; publishing needs a publisher's")));
    } else if (publishJob_) {
        sendToClient(from.connection(),
                     refusal(phrase("another publication is under way; try again after it")));
    } else if (!fits) {
        sendToClient(from.connection(), AdminReply{fits.diagnostics()});
    } else {
        publishJob_.emplace(
            context_, from, std::move(request), plugins_,
            PublishJob::Options{Host::Records{!options_.take.empty()}, options_.threads});
    }
}

void Server::advancePublishJob() {
    const auto outcome = publishJob_ ? publishJob_->advance() : std::nullopt;
    if (!outcome) {
        return;
    }
    constexpr std::size_t maxDiagnostics = 50;
    AdminReply reply{outcome->diagnostics(), {}, status()};
    std::ranges::stable_sort(reply.diagnostics, std::greater(), &Diagnostic::severity);
    reply.diagnostics.resize(std::min(reply.diagnostics.size(), maxDiagnostics));
    context_.log(*outcome ? fmt::format("revision {} of {} runs", reply.status.revision,
                                        inQuotes(reply.status.world))
                          : "a publication was refused: " + inQuotes(reply.diagnostics[0].message));
    sendToClient(publishJob_->publisher().connection(), std::move(reply));
    publishJob_.reset();
    savesSoon_ = true;
}

void Server::handleRequest(ClientSession& from, const AdminRequest& adminRequest) {
    const auto& previous = dataStore_->revisions().previous;
    if (from.accessLevel() < requiredAccess(adminRequest.verb)) {
        sendToClient(from.connection(),
                     refusal(requiredAccess(adminRequest.verb) == AccessLevel::Own
                                 ? phrase("that needs the owner's invite, from the data folder")
                                 : phrase("this invite is a visitor's; that needs a publisher's")));
    } else if (adminRequest.verb == Verb::Restore && previous) {
        handleRequest(from, PublishRequest{*previous});
    } else {
        AdminReply reply;
        reply.diagnostics = executeAdminRequest(adminRequest, reply).diagnostics();
        if (adminRequest.verb != Verb::Status && !hasErrors(reply.diagnostics)) {
            reply.diagnostics = saveInvites().diagnostics();
        }
        reply.status = status();
        sendToClient(from.connection(), std::move(reply));
    }
}

Status Server::executeAdminRequest(const AdminRequest& adminRequest, AdminReply& reply) {
    UserRegistry& users = dataStore_->users();
    switch (adminRequest.verb) {
    case Verb::Status:
        return Done{};
    case Verb::Restore:
        return error(phrase("there is no earlier revision to restore"));
    case Verb::InviteVisitor:
    case Verb::InvitePublisher:
        reply.invite = toText(inviteOf(users.issue(
            adminRequest.verb == Verb::InviteVisitor ? AccessLevel::Visit : AccessLevel::Publish)));
        context_.log("an invite was given out");
        return Done{};
    case Verb::Revoke:
        return revoke(adminRequest.subject);
    case Verb::Demolish: {
        const auto key = users.keyOf(adminRequest.subject);
        savesSoon_ = true;
        return context_.hostedWorld ? context_.hostedWorld->applyCommand(
                                          Demolish{key ? users.idOf(*key) : adminRequest.subject})
                                    : error(phrase("nothing is published on this server yet"));
    }
    default:
        return kickOrBan(adminRequest);
    }
}

/// Kicks, bans or unbans a visitor.
Status Server::kickOrBan(const AdminRequest& adminRequest) {
    UserRegistry& users = dataStore_->users();
    const auto key = users.keyOf(adminRequest.subject);
    const auto there = std::ranges::find(sessions_, key, &ClientSession::key);
    if (!key || (adminRequest.verb == Verb::Kick && there == sessions_.end())) {
        return error(phrase("nobody called {} is here", inQuotes(adminRequest.subject)));
    }
    if (adminRequest.verb != Verb::Kick) {
        users.setBanned(*key, adminRequest.verb == Verb::Ban);
        context_.log(fmt::format("{} is {}", inQuotes(adminRequest.subject),
                                 adminRequest.verb == Verb::Ban ? "banned" : "no longer banned"));
    }
    if (adminRequest.verb != Verb::Unban && there != sessions_.end()) {
        there->connection().close(adminRequest.verb == Verb::Ban ? DisconnectReason::Banned
                                                                 : DisconnectReason::Kicked);
    }
    return Done{};
}

Status Server::revoke(const std::string& invite) {
    // Only the text itself: `@FILE` would have the server read a file of the client's choosing.
    const auto parsed = parseInvite(invite.starts_with('@') ? "" : invite);
    if (!parsed || !dataStore_->users().revoke(parsed->token)) {
        return error(phrase("this is none of the server's invites for visitors or publishers"));
    }
    for (const ClientSession& one : sessions_) {
        if (constantTimeEqual(one.token(), parsed->token)) {
            one.connection().close(DisconnectReason::Revoked);
        }
    }
    context_.log("an invite was revoked");
    return Done{};
}

} // namespace populace::net
