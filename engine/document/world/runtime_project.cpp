#include "world/runtime_project.h"

#include "schema/describe.h"
#include "schema/validate.h"
#include "world/body_entry.h"
#include "world/clips.h"
#include "world/entities.h"

#include <fmt/core.h>

#include <set>

namespace populace {
namespace {

void forEachEntity(const World& world, const auto& visit) {
    visit(Handle(), world.settings());
    for (const Kind kind : collections) {
        for (const auto& [handle, record] : world.all(kind)) {
            visit(handle, *record);
        }
    }
}

std::string withoutLineComments(std::string text) {
    for (auto at = text.find("//"); at != text.npos; at = text.find("//", at)) {
        text.erase(at, text.find('\n', at) - at);
    }
    return text;
}

Record bareRecord(const Schema& schema, const Record& record, const Catalogue& catalogue);

Value bareValue(const Property& property, const Value& value, const Catalogue& catalogue) {
    if (const auto* items = value.as<List>()) {
        List bare;
        for (const Value& item : *items) {
            bare.push_back(bareValue(property, item, catalogue));
        }
        return bare;
    }
    if (const auto* group = value.as<Record>()) {
        const Schema* members = catalogue.membersOf(property, *group);
        return bareRecord(members != nullptr ? *members : Schema(), *group, catalogue);
    }
    const auto* text = value.as<std::string>();
    return text != nullptr && property.syntax == Syntax::Fields ? withoutLineComments(*text)
                                                                : value;
}

/// Only the keys and their values.
Record bareRecord(const Schema& schema, const Record& record, const Catalogue& catalogue) {
    static const Property unknown;
    Record bare;
    for (const Field& field : record.fields) {
        const Property* property = findProperty(schema, field.key);
        bare.fields.push_back({field.key, bareValue(property != nullptr ? *property : unknown,
                                                    field.value, catalogue)});
    }
    return bare;
}

/// Appends the settings of plugins that are missing here, of which we cannot tell what they refer
/// to.
void collectUnknownSettings(const Value& value, std::string& yaml) {
    if (const auto* verbatim = value.as<Verbatim>()) {
        yaml += verbatim->yaml + '\n';
    } else if (const auto* items = value.as<List>()) {
        for (const Value& item : *items) {
            collectUnknownSettings(item, yaml);
        }
    } else if (const auto* group = value.as<Record>()) {
        for (const Field& field : group->fields) {
            collectUnknownSettings(field.value, yaml);
        }
    }
}

bool isOfferedAsAvatar(Kind kind, const Record& entry) {
    return (kind == Kind::Character || kind == Kind::Model) && resolve<BodyEntry>(entry).avatar;
}

std::set<Handle> usedAssets(const World& world, const Catalogue& catalogue) {
    std::set<Handle> used;
    std::string unknownSettings;
    const auto addReferences = [&](Handle owner, const Record& record) {
        forEachText(infoOf(owner.kind).schema, record, catalogue,
                    [&](const Property& property, const std::string& text) {
                        const auto handle =
                            property.refersTo.empty() ? std::nullopt : world.handleOf(text);
                        if (handle && isAsset(handle->kind) &&
                            std::ranges::count(property.refersTo, infoOf(handle->kind).key) > 0) {
                            used.insert(*handle);
                        }
                    });
    };
    forEachEntity(world, [&](Handle handle, const Record& record) {
        if (!isAsset(handle.kind)) {
            addReferences(handle, record);
            for (const Field& field : record.fields) {
                collectUnknownSettings(field.value, unknownSettings);
            }
        }
    });
    for (const Kind kind : assetKinds) {
        for (const auto& [handle, record] : world.all(kind)) {
            if (isOfferedAsAvatar(kind, *record) ||
                unknownSettings.find(record->text(idKey)) != std::string::npos) {
                used.insert(handle);
            }
        }
    }
    // A clip refers to its music.
    for (const Handle handle : std::set(used)) {
        addReferences(handle, *world.find(handle));
    }
    return used;
}

} // namespace

World withoutComments(const World& world, const Catalogue& catalogue) {
    World bare;
    forEachEntity(world, [&](Handle handle, const Record& record) {
        bare.exchange(handle, std::make_shared<const Record>(
                                  bareRecord(infoOf(handle.kind).schema, record, catalogue)));
    });
    return bare;
}

Project runtimeProjectOf(const Project& project, const Catalogue& catalogue) {
    const Project bare{.world = withoutComments(project.world, catalogue),
                       .assets = project.assets};
    Project runtime{.world = bare.world};
    const std::set<Handle> used = usedAssets(bare.world, catalogue);
    for (const Kind kind : assetKinds) {
        for (const auto& [handle, entry] : bare.world.all(kind)) {
            if (!used.contains(handle)) {
                runtime.world.exchange(handle, nullptr);
                continue;
            }
            Record record = *entry;
            record.erase(keyOf<&AssetEntry::source>());
            record.erase(keyOf<&AssetEntry::sourceFolder>());
            // The stored file is named after the source.
            const std::string& file = keyOf<&AssetEntry::file>();
            record.set(file,
                       fmt::format("assets/{:016x}.asset", Random()[entry->text(file)].bits()));
            // The clip whose bone mapping it shares may be left out.
            const std::string& bones = keyOf<&ClipEntry::bones>();
            if (const Value* edits =
                    kind == Kind::Clip ? bare.world.find(boneEditsOwner(bare, handle))->find(bones)
                                       : nullptr) {
                record.set(bones, *edits);
            }
            if (const auto asset = bare.assets.find(entry->text(idKey));
                asset != bare.assets.end()) {
                runtime.assets.insert(*asset);
            }
            runtime.world.exchange(handle, std::make_shared<const Record>(std::move(record)));
        }
    }
    return runtime;
}

Asset withoutSourceNames(Asset asset) {
    for (Image& image : asset.images) {
        image.missing.clear();
    }
    // A clip that is alone in its file takes that file's name.
    if (asset.mesh.triangles.empty() && asset.clips.size() == 1) {
        asset.clips.front().name.clear();
    }
    return asset;
}

} // namespace populace
