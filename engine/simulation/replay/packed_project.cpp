#include "replay/packed_project.h"

#include "asset/asset_file.h"
#include "core/bytes.h"
#include "core/file.h"
#include "storage/world_text.h"

namespace populace {

double PackedProject::gigabytes() const {
    constexpr double gigabyte = 1U << 30U;
    auto bytes = static_cast<double>(decompressedSize(world));
    for (const Entry& asset : assets) {
        bytes += static_cast<double>(assetContentSize(asset.bytes));
    }
    return bytes / gigabyte;
}

PackedProject ProjectPacker::pack(const Project& project) {
    std::string text = worldText(project.world, catalogue_);
    PackedProject packed{compressed(text, last_)};
    last_ = std::move(text);
    for (const auto& [id, asset] : project.assets) {
        const auto [known, fresh] =
            numbers_.try_emplace(asset.get(), static_cast<std::uint32_t>(numbers_.size()));
        packed.assets.push_back({id, known->second, fresh ? encodeAsset(*asset) : ""});
    }
    return packed;
}

Result<Project> ProjectUnpacker::unpack(const PackedProject& packed) {
    const Diagnostics damaged;
    last_ = decompressed(packed.world, maxFileSize, last_).value_or("");
    if (last_.empty()) {
        return damaged;
    }
    Result<Project> project = parseWorld(last_, catalogue_);
    if (!project) {
        return project;
    }
    for (const auto& [id, number, bytes] : packed.assets) {
        if (auto asset = number == assets_.size() ? decodeAsset(bytes) : damaged) {
            assets_.push_back(std::make_shared<const Asset>(*std::move(asset)));
        }
        if (number >= assets_.size()) {
            return damaged;
        }
        project->assets[id] = assets_[number];
    }
    return project;
}

} // namespace populace
