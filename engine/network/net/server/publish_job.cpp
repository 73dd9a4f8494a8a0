#include "net/server/publish_job.h"

#include "sim/phases/path_planning.h"

namespace populace::net {
namespace {

/// Builds the navigation tiles too, so that the running world does not stop for them.
Result<SharedLoadedWorld> loadForHosting(const Manifest& manifest, const BlobStore& store,
                                         const Plugins& plugins, const SharedLoadedWorld& earlier) {
    auto world = loadBundle(manifest, store, plugins, earlier);
    if (world) {
        Navigation navigation;
        prepareNavigation(navigation, *(*world)->state);
    }
    return world;
}

} // namespace

PublishJob::PublishJob(ServerContext& context, ClientSession& publisher, PublishRequest request,
                       const Plugins& plugins, Options options)
    : context_(context), publisher_(publisher), request_(std::move(request)), plugins_(plugins),
      options_(options) {
    publisher.takeFetchFaults();
    for (const Blob& blob : request_.manifest.blobs()) {
        publisher.fetcher().add(context.dataStore.blobs(), blob);
    }
}

std::optional<Status> PublishJob::advance() {
    const BlobFetcher& fetcher = publisher_.fetcher();
    if (std::exchange(reportedBytes_, fetcher.receivedBytes()) != fetcher.receivedBytes()) {
        sendToClient(publisher_.connection(),
                     UploadProgress{fetcher.receivedBytes(), fetcher.totalBytes()});
    }
    if (!fetcher.idle()) {
        return std::nullopt;
    }
    if (const Diagnostics faults = publisher_.takeFetchFaults(); !faults.empty()) {
        return Status(faults);
    }
    if (!loading_.valid()) {
        loading_ = std::async(std::launch::async, loadForHosting, request_.manifest,
                              context_.dataStore.blobs(), std::cref(plugins_),
                              context_.hostedWorld ? context_.hostedWorld->loadedWorld() : nullptr);
    }
    if (loading_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        return std::nullopt;
    }
    const auto world = loading_.get();
    Diagnostics diagnostics = world.diagnostics();
    if (world) {
        append(diagnostics, switchTo(*world).diagnostics());
    }
    return Status(Done{}, diagnostics);
}

Status PublishJob::switchTo(const SharedLoadedWorld& world) {
    const Revisions before = context_.dataStore.revisions();
    Revisions after = before;
    after.current = world->manifest;
    if (!before.current || (!request_.live && after.current != before.current)) {
        after.previous = before.current;
        ++after.count;
    }
    if (!context_.hostedWorld) {
        auto hostedWorld = HostedWorld::open(world, {}, options_.records, options_.threads);
        Status kept =
            hostedWorld ? context_.dataStore.setRevisions(after) : hostedWorld.diagnostics();
        context_.hostedWorld = kept ? *std::move(hostedWorld) : nullptr;
        return kept;
    }
    const SharedLoadedWorld old = context_.hostedWorld->loadedWorld();
    if (Status switched = context_.hostedWorld->switchTo(world); !switched) {
        return switched;
    }
    if (Status kept = context_.dataStore.setRevisions(after); !kept) {
        static_cast<void>(context_.hostedWorld->switchTo(old));
        return kept;
    }
    return request_.live ? Done{} : context_.hostedWorld->resetAgents();
}

} // namespace populace::net
