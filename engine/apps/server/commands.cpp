#include "apps/server/commands.h"

#include "apps/server/server_log.h"
#include "core/outputs.h"
#include "core/version.h"
#include "net/client/admin_client.h"
#include "retarget/clip_meter.h"
#include "sim/kernels/instruction_set.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <csignal>

namespace populace {
namespace {

using Json = nlohmann::ordered_json;
using AdminVerb = net::AdminRequest::Verb;

volatile std::sig_atomic_t stopRequested = 0;

template <class T>
bool reportAndCheck(const Result<T>& result) {
    std::fputs(toText(result.diagnostics()).c_str(), stderr);
    return static_cast<bool>(result);
}

void print(const Json& object) {
    fmt::print("{}\n", object.dump(-1, ' ', false, Json::error_handler_t::replace));
}

Json jsonOf(const net::ServerStatus& status) {
    Json visitors = Json::array();
    for (const auto& [name, roundTrip] : status.visitors) {
        visitors.push_back({{"name", name}, {"round_trip_ms", roundTrip}});
    }
    return {
        {"world", status.world}, {"revision", status.revision}, {"restorable", status.restorable},
        {"tick", status.tick},   {"agents", status.agents},     {"blocks", status.blocks},
        {"load", status.load},   {"visitors", visitors},        {"banned", status.banned}};
}

void print(const net::ServerStatus& status) {
    if (status.revision == 0) {
        fmt::print("nothing is published\n");
    } else {
        fmt::print("{}, revision {}: {} agents, {} blocks, {:.0f} s old, {:.0f}% load\n",
                   inQuotes(status.world), status.revision, status.agents, status.blocks,
                   secondsAt(status.tick), 100 * status.load);
    }
    for (const auto& [name, roundTrip] : status.visitors) {
        fmt::print("here: {}, {} ms\n", inQuotes(name), roundTrip);
    }
    for (const std::string& name : status.banned) {
        fmt::print("banned: {}\n", inQuotes(name));
    }
}

} // namespace

int serve(net::ServerOptions options, bool json) {
    for (const int signal : {SIGTERM, SIGINT}) {
        std::signal(signal, [](int) { stopRequested = 1; });
    }
    std::signal(SIGPIPE, SIG_IGN); // Keep running if the reader of our output exits.
    const auto log =
        options.log = [data = options.data](const std::string& line) { writeLog(data, line); };
    const char* widest = std::getenv("POPULACE_SIMD");
    Plugins plugins(&clipMeter());
    if (!reportAndCheck(capInstructionSet(widest != nullptr ? widest : "")) ||
        !reportAndCheck(Status(Done{}, plugins.loadShipped("behaviour")))) {
        return 1;
    }
    const auto started = net::Server::start(std::move(options), plugins);
    if (!reportAndCheck(started)) {
        return 1;
    }
    net::Server& server = **started;
    const net::Invite visitors = server.invite(net::AccessLevel::Visit);
    const std::string publishers = toText(server.invite(net::AccessLevel::Publish));
    if (json) {
        print({{"invite", toText(visitors)},
               {"publisher_invite", publishers},
               {"port", visitors.address.port}});
    } else {
        fmt::print("ready; visit with {} and publish with {}\n", toText(visitors), publishers);
    }
    // The invites are in the data folder too, so it serves even if they cannot be printed.
    reportAndCheck(flushStandardOutput());
    std::clearerr(stdout);
    log(fmt::format("populace-server {} listens on port {}", productVersion(),
                    visitors.address.port));
    const bool saved = reportAndCheck(server.run([] { return stopRequested != 0; }));
    log(saved ? "stopped, with everything saved" : "stopped, but could not save");
    return saved ? 0 : 1;
}

int sendAdminCommand(const std::string& invite, net::AdminRequest adminRequest, bool json) {
    const auto own = net::parseInvite(invite);
    const auto revoked = adminRequest.verb == AdminVerb::Revoke && own
                             ? net::parseInvite(adminRequest.subject)
                             : own;
    if (!reportAndCheck(revoked)) {
        return 1;
    }
    adminRequest.subject =
        adminRequest.verb == AdminVerb::Revoke ? toText(*revoked) : adminRequest.subject;
    const auto reply = net::AdminClient(*own).sendRequest(adminRequest);
    if (!reportAndCheck(reply)) {
        return 1;
    }
    if (!reply->invite.empty()) {
        json ? print({{"invite", reply->invite}}) : fmt::print("{}\n", reply->invite);
    } else {
        json ? print(jsonOf(reply->status)) : print(reply->status);
    }
    return 0;
}

} // namespace populace
