#include "net/server/server.h"

#include "core/file.h"
#include "replay/take_file.h"
#include "sim/keepsake.h"

#include <unistd.h>

#include <thread>

namespace populace::net {
namespace {

using namespace std::chrono_literals;

/// Lines beyond those of visitors: for publishers, and for telling callers that it is full.
constexpr std::size_t spareLines = 64;
constexpr auto savingInterval = 5s;
constexpr auto recordingInterval = 60s;

std::string hostName() {
    std::array<char, 256> name{};
    gethostname(name.data(), name.size() - 1);
    return name.data();
}

} // namespace

Server::Server(ServerOptions options, const Plugins& plugins, std::unique_ptr<Depot> depot,
               Endpoint endpoint)
    : options_(std::move(options)), plugins_(plugins), depot_(std::move(depot)),
      endpoint_(std::move(endpoint)), house_{*depot_, options_.log} {}

Server::~Server() {
    for (const Attendee& attendee : attendees_) {
        attendee.line().close(Parting::Stopped);
    }
}

Result<std::unique_ptr<Server>> Server::start(ServerOptions options, const Plugins& plugins) {
    auto depot = Depot::open(options.data);
    auto endpoint = depot ? Endpoint::listening(options.listen, (*depot)->key(),
                                                options.mostVisitors + spareLines)
                          : depot.diagnostics();
    if (!endpoint) {
        return endpoint.diagnostics();
    }
    std::unique_ptr<Server> server(
        new Server(std::move(options), plugins, *std::move(depot), *std::move(endpoint)));
    Diagnostics diagnostics = server->resume().diagnostics();
    if (!hasErrors(diagnostics)) {
        append(diagnostics, server->keepInvites().diagnostics());
    }
    return {std::move(server), diagnostics};
}

Status Server::resume() {
    const auto& manifest = depot_->revisions().current;
    if (!manifest) {
        return Done{};
    }
    const auto premises = unpack(*manifest, depot_->blobs(), plugins_, nullptr);
    if (!premises) {
        return inFile(premises.diagnostics(), options_.data / "revisions");
    }
    const auto keepsake = readIfThere(depot_->runFile());
    auto venue = keepsake ? Venue::open(*premises, *keepsake, Host::Records{!options_.take.empty()},
                                        options_.threads)
                          : keepsake.diagnostics();
    if (!venue) {
        return inFile(venue.diagnostics(), depot_->runFile());
    }
    house_.venue = *std::move(venue);
    return {Done{}, premises.diagnostics()};
}

Invite Server::inviteOf(const Token& token) const {
    const std::string& listens = options_.listen.host;
    const std::string host = !options_.publicHost.empty() ? options_.publicHost
                             : listens == "0.0.0.0"       ? hostName()
                                                          : listens;
    return {{host, endpoint_.port()}, depot_->key().publicKey(), token};
}

Invite Server::invite(Right right) {
    return inviteOf(depot_->people().standing(right));
}

/// The files are for this machine, so they name the address that it listens on.
Status Server::keepInvites() {
    const std::string& listens = options_.listen.host;
    Diagnostics faults;
    for (const Right right : {Right::Visit, Right::Publish, Right::Own}) {
        Invite local = invite(right);
        local.address.host = listens == "0.0.0.0" ? "127.0.0.1" : listens;
        append(faults, depot_->savePeople().diagnostics());
        append(faults, depot_->saveInvite(right, local).diagnostics());
    }
    faults.resize(std::min<std::size_t>(faults.size(), 1));
    return {Done{}, faults};
}

void Server::serve(std::chrono::milliseconds wait) {
    endpoint_.service(wait);
    admitCallers();
    for (Attendee& attendee : attendees_) {
        for (auto& business : attendee.listen()) {
            std::visit([&](auto& it) { take(attendee, std::move(it)); }, business);
        }
    }
    advanceIntake();
    seeOff();
    relay();
}

void Server::relay() {
    if (house_.venue) {
        house_.venue->host().serve();
    }
    for (Attendee& attendee : attendees_) {
        attendee.speak();
    }
    endpoint_.flush();
}

void Server::step() {
    if (house_.venue) {
        house_.venue->step();
        relay();
    }
}

Status Server::run(const std::function<bool()>& stops) {
    constexpr auto interval = std::chrono::nanoseconds(1s) / ticksPerSecond;
    // A world too heavy for this machine runs slow, and does not rush to catch up afterwards.
    constexpr auto longestDebt = 6 * interval;
    // Going round everyone for each datagram would cost more than the wait does.
    constexpr auto nap = 3ms;
    Clock::time_point saved = Clock::now();
    Clock::time_point recorded = saved;
    for (auto due = saved; !stops(); due = std::max(due + interval, Clock::now() - longestDebt)) {
        const Clock::time_point began = Clock::now();
        Clock::duration rested{};
        for (serve(); Clock::now() < due; serve()) {
            const Clock::time_point now = Clock::now();
            std::this_thread::sleep_until(
                std::min(due, now + (attendees_.empty() ? interval : nap)));
            rested += Clock::now() - now;
        }
        step();
        const std::chrono::duration<float> worked = Clock::now() - began - rested;
        load_ = glm::mix(load_, worked.count() / tickSeconds, 0.02F);

        const bool records = !options_.take.empty() && due - recorded > recordingInterval;
        const bool busy = saving_.valid() && saving_.wait_for(0s) != std::future_status::ready;
        if (!busy && (std::exchange(savesSoon_, false) || due - saved > savingInterval)) {
            if (const Status last = records ? save() : finishSaving(); !last) {
                house_.log(std::string(trimmed(toText(last.diagnostics()))));
            }
            beginSaving();
            saved = due;
            recorded = records ? due : recorded;
        }
    }
    return save();
}

void Server::beginSaving() {
    // Names first, since the run remembers visitors by them.
    const Status people = depot_->savePeople();
    saving_ =
        std::async(std::launch::async,
                   [people, file = depot_->runFile(),
                    state = house_.venue ? std::optional(house_.venue->state()) : std::nullopt] {
                       return people && state ? writeFile(file, keepsakeOf(*state)) : people;
                   });
}

Status Server::finishSaving() {
    return saving_.valid() ? saving_.get() : Done{};
}

Status Server::save() {
    static_cast<void>(finishSaving());
    beginSaving();
    Status saved = finishSaving();
    return saved && house_.venue && !options_.take.empty()
               ? writeFile(options_.take, encodeTake(house_.venue->take(), plugins_.catalogue()))
               : saved;
}

} // namespace populace::net
