#include "net/server/server.h"

#include "core/encoding.h"
#include "core/file.h"
#include "core/outputs.h"
#include "replay/take_file.h"
#include "sim/persistence/saved_state.h"

#include <unistd.h>

#include <thread>

namespace populace::net {
namespace {

using namespace std::chrono_literals;

/// Connections beyond the visitor limit: for publishers, and for telling clients that the server is
/// full.
constexpr std::size_t spareConnections = 64;
constexpr auto savingInterval = 5s;
constexpr auto recordingInterval = 60s;

std::string hostName() {
    std::array<char, 256> name{};
    gethostname(name.data(), name.size() - 1);
    return name.data();
}

} // namespace

Server::Server(ServerOptions options, const Plugins& plugins, std::unique_ptr<DataStore> dataStore,
               Endpoint endpoint)
    : options_(std::move(options)), plugins_(plugins), dataStore_(std::move(dataStore)),
      endpoint_(std::move(endpoint)), context_{*dataStore_, options_.log} {}

Server::~Server() {
    for (const ClientSession& session : sessions_) {
        session.connection().close(DisconnectReason::Stopped);
    }
}

Result<std::unique_ptr<Server>> Server::start(ServerOptions options, const Plugins& plugins) {
    auto dataStore = DataStore::open(options.data);
    if (const Status safe = checkOutputs({{options.take, ".take"}}); dataStore && !safe) {
        return safe.diagnostics();
    }
    auto endpoint = dataStore ? Endpoint::createServer(options.listen, (*dataStore)->key(),
                                                       options.visitorLimit + spareConnections)
                              : dataStore.diagnostics();
    if (!endpoint) {
        return endpoint.diagnostics();
    }
    std::unique_ptr<Server> server(
        new Server(std::move(options), plugins, *std::move(dataStore), *std::move(endpoint)));
    Diagnostics diagnostics = server->resume().diagnostics();
    if (!hasErrors(diagnostics)) {
        append(diagnostics, server->saveInvites().diagnostics());
    }
    return {std::move(server), diagnostics};
}

Status Server::resume() {
    const auto& manifest = dataStore_->revisions().current;
    if (!manifest) {
        return Done{};
    }
    const auto world = loadBundle(*manifest, dataStore_->blobs(), plugins_, nullptr);
    if (!world) {
        return inFile(world.diagnostics(), options_.data / "revisions");
    }
    const auto savedState = readIfExists(dataStore_->runFile());
    auto hostedWorld =
        savedState ? HostedWorld::open(*world, *savedState, Host::Records{!options_.take.empty()},
                                       options_.threads)
                   : savedState.diagnostics();
    if (!hostedWorld) {
        return inFile(hostedWorld.diagnostics(), dataStore_->runFile());
    }
    context_.hostedWorld = *std::move(hostedWorld);
    return {Done{}, world.diagnostics()};
}

Invite Server::inviteOf(const Token& token) const {
    const std::string& listens = options_.listen.host;
    const std::string host = !options_.publicHost.empty() ? options_.publicHost
                             : listens == "0.0.0.0"       ? hostName()
                                                          : listens;
    return {{host, endpoint_.port()}, dataStore_->key().publicKey(), token};
}

Invite Server::invite(AccessLevel right) {
    return inviteOf(dataStore_->users().defaultToken(right));
}

/// Visitors' and publishers' files are handed out. The owner's is for commands on this machine, so
/// it names the address that the server listens on.
Status Server::saveInvites() {
    const std::string& listens = options_.listen.host;
    Invite owner = invite(AccessLevel::Own);
    owner.address.host = listens == "0.0.0.0" ? "127.0.0.1" : listens;
    const Invite visitor = invite(AccessLevel::Visit);
    const Invite publisher = invite(AccessLevel::Publish);
    Diagnostics faults = dataStore_->saveUsers().diagnostics();
    append(faults, dataStore_->saveInvite(AccessLevel::Visit, visitor).diagnostics());
    append(faults, dataStore_->saveInvite(AccessLevel::Publish, publisher).diagnostics());
    append(faults, dataStore_->saveInvite(AccessLevel::Own, owner).diagnostics());
    faults.resize(std::min<std::size_t>(faults.size(), 1));
    return {Done{}, faults};
}

void Server::serve(std::chrono::milliseconds wait) {
    endpoint_.service(wait);
    admitPending();
    for (ClientSession& session : sessions_) {
        for (auto& request : session.receiveMessages()) {
            std::visit([&](auto& it) { handleRequest(session, std::move(it)); }, request);
        }
    }
    advancePublishJob();
    removeDisconnected();
    sendUpdates();
}

void Server::sendUpdates() {
    if (context_.hostedWorld) {
        context_.hostedWorld->host().serve();
    }
    for (ClientSession& session : sessions_) {
        session.sendUpdates();
    }
    if (context_.hostedWorld) {
        snapshots_.dispatch(sessions_, *context_.hostedWorld, lag_);
    }
    endpoint_.flush();
}

void Server::step() {
    if (context_.hostedWorld) {
        context_.hostedWorld->step();
        sendUpdates();
    }
}

Status Server::run(const std::function<bool()>& stops) {
    constexpr auto interval = std::chrono::nanoseconds(1s) / ticksPerSecond;
    // A world too heavy for this machine runs slow, and does not rush to catch up afterwards.
    constexpr auto maxLag = 6 * interval;
    // Polling every session for each datagram would cost more than this wait does.
    constexpr auto pollInterval = 3ms;
    Clock::time_point saved = Clock::now();
    Clock::time_point recorded = saved;
    for (auto due = saved; !stops(); due = std::max(due + interval, Clock::now() - maxLag)) {
        const Clock::time_point began = Clock::now();
        Clock::duration rested{};
        for (serve(); Clock::now() < due; serve()) {
            const Clock::time_point now = Clock::now();
            std::this_thread::sleep_until(
                std::min(due, now + (sessions_.empty() ? interval : pollInterval)));
            rested += Clock::now() - now;
        }
        lag_ = Clock::now() - due;
        step();
        const std::chrono::duration<float> worked = Clock::now() - began - rested;
        load_ = glm::mix(load_, worked.count() / tickSeconds, 0.02F);

        const bool records = !options_.take.empty() && due - recorded > recordingInterval;
        const bool busy = saving_.valid() && saving_.wait_for(0s) != std::future_status::ready;
        if (!busy && (std::exchange(savesSoon_, false) || due - saved > savingInterval)) {
            if (const Status last = records ? save() : finishSaving(); !last) {
                context_.log(std::string(trimmed(toText(last.diagnostics()))));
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
    const Status people = dataStore_->saveUsers();
    saving_ =
        std::async(std::launch::async,
                   [people, file = dataStore_->runFile(),
                    state = context_.hostedWorld ? std::optional(context_.hostedWorld->state())
                                                 : std::nullopt] {
                       return people && state ? writeFile(file, serializeState(*state)) : people;
                   });
}

Status Server::finishSaving() {
    return saving_.valid() ? saving_.get() : Done{};
}

Status Server::save() {
    static_cast<void>(finishSaving());
    beginSaving();
    Status saved = finishSaving();
    return saved && context_.hostedWorld && !options_.take.empty() ? saveTake() : saved;
}

/// The recording of an earlier start is first moved aside, to the next free number.
Status Server::saveTake() {
    const std::filesystem::path& file = options_.take;
    std::error_code fault;
    if (!takeBegun_ && std::filesystem::exists(file, fault) &&
        !std::filesystem::is_empty(file, fault)) {
        std::filesystem::path kept = file;
        for (int number = 1; std::filesystem::exists(kept, fault); ++number) {
            kept.replace_filename(
                fmt::format("{}-{}{}", file.stem().string(), number, file.extension().string()));
        }
        if (std::filesystem::rename(file, kept, fault); fault) {
            return inFile({error(phrase("cannot save it: {}", fault.message()))}, file);
        }
        context_.log("the earlier take is now " + printable(kept.string()));
    }
    takeBegun_ = true;
    return writeFile(file, encodeTake(context_.hostedWorld->recordedTake(), plugins_.catalogue()));
}

} // namespace populace::net
