#include "apps/cli/run_setup.h"
#include "net/client/admin_client.h"
#include "net/client/bot.h"
#include "sim/state.h"
#include "storage/project_files.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <list>
#include <thread>

namespace populace::cli {
namespace {

using namespace std::chrono_literals;
using net::Bot;
using net::Clock;
using Stage = net::VisitStatus::Stage;

/// A temporary folder for the bots' copy of the world. It is deleted with this object.
class TemporaryFolder {
public:
    TemporaryFolder() = default;
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(folder, ignored);
    }

    const std::filesystem::path folder = std::filesystem::temp_directory_path() /
                                         ("populace-bots-" + net::toHex(net::randomToken()));
};

bool isIn(const Bot& bot, Stage stage) {
    return bot.remoteVisit().status().stage == stage;
}

void pumpUntil(std::list<Bot>& bots, const std::function<bool()>& done) {
    while (!done()) {
        const auto next = Clock::now() + 8ms;
        for (Bot& bot : bots) {
            bot.pump();
        }
        std::this_thread::sleep_until(next);
    }
}

/// The first bot connects alone and downloads the world, which the others then find in the cache.
Status connectBots(std::list<Bot>& bots, const BotOptions& options, const net::Invite& invite,
                   net::WorldCache& library) {
    const net::NetworkSimulation networkSimulation{options.loss,
                                                   std::chrono::milliseconds(options.latency)};
    for (const unsigned wave : {1U, options.count}) {
        while (bots.size() < wave) {
            bots.emplace_back(
                net::ConnectOptions{.invite = invite, .networkSimulation = networkSimulation},
                library, static_cast<unsigned>(bots.size()));
        }
        auto deadline = Clock::now() + 30s;
        const auto unpublishedUntil = Clock::now() + 3s + 10 * networkSimulation.latency;
        pumpUntil(bots, [&] {
            deadline = isIn(bots.front(), Stage::Downloading) ? Clock::now() + 30s : deadline;
            return Clock::now() >
                       (isIn(bots.front(), Stage::Unpublished) ? unpublishedUntil : deadline) ||
                   std::ranges::all_of(
                       bots, [](const Bot& bot) { return bot.joined() || isIn(bot, Stage::Over); });
        });
        if (const Bot& first = bots.front(); !first.joined()) {
            const std::string fault = first.remoteVisit().status().fault;
            return error(isIn(first, Stage::Unpublished) ? "nothing is published on this server yet"
                         : fault.empty()                 ? "no bot could join the server's world"
                                                         : fault);
        }
    }
    return Done{};
}

Json summaryOf(const std::list<Bot>& bots) {
    const auto joined = std::ranges::count_if(bots, &Bot::joined);
    const auto dropped = std::ranges::count_if(bots, [](const Bot& bot) {
        return bot.joined() && (bot.remoteVisit().disconnectCount() > 0 || isIn(bot, Stage::Over));
    });
    Bot::Rates mean;
    net::Replica::Counts counts;
    for (const Bot& bot : bots) {
        mean.snapshots += bot.perSecond().snapshots / static_cast<double>(joined);
        mean.bytes += bot.perSecond().bytes / static_cast<double>(joined);
        counts.bits += bot.remoteVisit().replica().counts().bits;
        counts.updates += bot.remoteVisit().replica().counts().updates;
    }
    return {
        {"world", bots.front().remoteVisit().world()->state->settings.name},
        {"joined", joined},
        {"dropped", dropped},
        {"snapshots_per_second", mean.snapshots},
        {"bytes_per_second", mean.bytes},
        {"bits_per_update", static_cast<double>(counts.bits) /
                                static_cast<double>(std::max<std::uint64_t>(counts.updates, 1))}};
}

} // namespace

ExitStatus publish(const PublishOptions& options) {
    const auto invite = net::parseInvite(options.invite);
    if (!reportAndCheck(invite)) {
        return BadInput;
    }
    const auto project = loadProject(options.world, behaviourPlugins().catalogue());
    if (!reportAndCheck(project)) {
        return BadInput;
    }
    ProgressBar progress;
    net::AdminClient adminClient(*invite, [&](const net::UploadProgress& uploadProgress) {
        progress.show("publishing",
                      static_cast<double>(uploadProgress.fetched) /
                          static_cast<double>(std::max<std::uint64_t>(uploadProgress.wanted, 1)));
        return true;
    });
    const auto reply =
        adminClient.publish({*project, behaviourPlugins().catalogue()}, options.live);
    progress.clear();
    if (!reportAndCheck(reply)) {
        return BadInput;
    }
    const net::ServerStatus& status = reply->status;
    if (options.json) {
        print({{"world", status.world},
               {"revision", status.revision},
               {"bytes_sent", adminClient.bytesSent()},
               {"invite", status.invite}});
    } else {
        fmt::print("revision {} of {} runs; {} bytes were sent\n", status.revision,
                   inQuotes(status.world), adminClient.bytesSent());
    }
    return Succeeded;
}

ExitStatus bots(const BotOptions& options) {
    const auto invite = net::parseInvite(options.invite);
    const TemporaryFolder cacheFolder;
    net::WorldCache library(cacheFolder.folder, behaviourPlugins());
    std::list<Bot> bots;
    if (!reportAndCheck(invite) || !reportAndCheck(connectBots(bots, options, *invite, library))) {
        return BadInput;
    }
    ProgressBar progress;
    pumpUntil(bots, [&, began = Clock::now()] {
        const double seconds = std::chrono::duration<double>(Clock::now() - began).count();
        progress.show("wandering", seconds / std::max(options.seconds, 1e-3));
        return seconds >= options.seconds;
    });
    progress.clear();
    const Json summary = summaryOf(bots);
    std::set<std::string> faults;
    for (Bot& bot : bots) {
        faults.insert(bot.remoteVisit().status().fault);
        bot.leave();
    }
    pumpUntil(bots, [until = Clock::now() + std::chrono::milliseconds(2 * options.latency + 10)] {
        return Clock::now() > until;
    });
    faults.erase("");
    for (const std::string& fault : faults) {
        report({warning(fault)});
    }
    if (options.json) {
        print(summary);
    } else {
        fmt::print(
            "{} joined {} and {} dropped; each had {:.1f} snapshots and {:.1f} kB a second\n",
            summary["joined"].get<int>(), inQuotes(summary["world"].get<std::string>()),
            summary["dropped"].get<int>(), summary["snapshots_per_second"].get<double>(),
            summary["bytes_per_second"].get<double>() / 1000);
    }
    return Succeeded;
}

} // namespace populace::cli
