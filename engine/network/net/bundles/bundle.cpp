#include "net/bundles/bundle.h"

#include "asset/asset_file.h"
#include "core/bytes.h"
#include "core/file.h"
#include "core/language.h"
#include "schema/describe.h"
#include "sim/setup/instantiate.h"
#include "sim/state.h"
#include "storage/project_files.h"
#include "storage/world_text.h"
#include "world/runtime_project.h"

namespace populace::net {
namespace {

using SharedAsset = std::shared_ptr<const Asset>;

const Blob* blobOf(const Manifest& manifest, const std::string& id) {
    const auto found = std::ranges::find(manifest.assets, id, &std::pair<std::string, Blob>::first);
    return found == manifest.assets.end() ? nullptr : &found->second;
}

/// Returns an empty asset if the publisher had none, so that nobody goes looking for its file.
Result<SharedAsset> assetOf(const std::string& id, const Manifest& manifest, const BlobStore& store,
                            const LoadedWorld* earlier) {
    const Blob* blob = blobOf(manifest, id);
    if (blob == nullptr) {
        return std::make_shared<const Asset>();
    }
    if (const Blob* old = earlier != nullptr ? blobOf(earlier->manifest, id) : nullptr;
        old != nullptr && *old == *blob && earlier->project.assets.contains(id)) {
        return earlier->project.assets.at(id);
    }
    const auto bytes = store.read(*blob);
    auto asset = bytes ? decodeAsset(*bytes) : bytes.diagnostics();
    if (!asset) {
        return inFile(asset.diagnostics(), inQuotes(id));
    }
    return std::make_shared<const Asset>(*std::move(asset));
}

Status loadBundleAssets(LoadedWorld& loaded, const BlobStore& store, const LoadedWorld* earlier) {
    Assets byFile;
    for (const Kind kind : assetKinds) {
        for (const auto& [handle, record] : loaded.project.world.all(kind)) {
            const auto entry = resolve<AssetEntry>(*record);
            if (!staysInside(entry.file)) {
                return error(phrase("{} names a file outside the world's folder; import it "
                                    "again",
                                    inQuotes(entry.id)));
            }
            if (!byFile.contains(entry.file)) {
                const auto asset = assetOf(entry.id, loaded.manifest, store, earlier);
                if (!asset) {
                    return asset.diagnostics();
                }
                byFile[entry.file] = *asset;
            }
        }
    }
    loadAssets(loaded.project, byFile);
    return Done{};
}

} // namespace

std::vector<Blob> Manifest::blobs() const {
    std::vector<Blob> all{world};
    for (const auto& [id, blob] : assets) {
        all.push_back(blob);
    }
    return all;
}

Status Manifest::check() const {
    std::uint64_t total = 0;
    bool fits = assets.size() <= maxAssets;
    for (const Blob& blob : blobs()) {
        total += blob.size;
        fits = fits && blob.size > 0 && blob.size <= maxFileSize;
    }
    if (!fits || total > maxBundleSize) {
        return error(phrase("a published world has at most {} assets, and {} MB in all", maxAssets,
                            maxBundleSize >> 20U));
    }
    return Done{};
}

Bundle::Bundle(const Project& authored, const Catalogue& catalogue, const Bundle* earlier) {
    const Project project = runtimeProjectOf(authored, catalogue);
    const auto keep = [&](std::string bytes) {
        const Blob blob = Blob::of(bytes);
        blobs_[blob.digest] = std::make_shared<const std::string>(std::move(bytes));
        return blob;
    };
    manifest_.world = keep(compressed(worldText(project.world, catalogue)));
    for (const auto& [id, asset] : project.assets) {
        if (earlier != nullptr && earlier->assets_.contains(asset)) {
            const Blob blob = assets_[asset] = earlier->assets_.at(asset);
            blobs_[blob.digest] = earlier->blobs_.at(blob.digest);
        } else if (!assets_.contains(asset)) {
            assets_[asset] = keep(encodeAsset(withoutSourceNames(*asset)));
        }
        manifest_.assets.emplace_back(id, assets_.at(asset));
    }
}

std::string_view Bundle::bytesOf(const Digest& digest) const {
    const auto found = blobs_.find(digest);
    return found == blobs_.end() ? std::string_view() : *found->second;
}

Result<SharedLoadedWorld> loadBundle(const Manifest& manifest, const BlobStore& store,
                                     const Plugins& plugins, const SharedLoadedWorld& earlier) {
    const auto frame = store.read(manifest.world);
    if (!frame) {
        return frame.diagnostics();
    }
    auto text = decompressed(*frame, maxFileSize);
    auto project = text ? parseWorld(*std::move(text), plugins.catalogue())
                        : error(phrase("the published world is damaged"));
    if (!project) {
        return project.diagnostics();
    }
    const Diagnostics warnings = project.diagnostics();
    LoadedWorld loaded{manifest, *std::move(project)};
    const Status assetsLoaded = loadBundleAssets(loaded, store, earlier.get());
    auto state = assetsLoaded ? instantiate(loaded.project, plugins) : assetsLoaded.diagnostics();
    if (!state) {
        return state.diagnostics();
    }
    loaded.state = std::make_shared<const State>(*std::move(state));
    return {std::make_shared<const LoadedWorld>(std::move(loaded)), warnings};
}

} // namespace populace::net
