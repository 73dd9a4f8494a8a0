#include "panels/library/library_items.h"

#include "asset/bounding_box.h"
#include "core/language.h"
#include "document/names.h"
#include "document/qt_text.h"
#include "operations/authoring.h"
#include "operations/character_choice.h"
#include "operations/floor_placement.h"
#include "operations/gene_editing.h"
#include "operations/presets.h"
#include "panels/icons.h"
#include "panels/library/street_entries.h"
#include "play/portrait.h"
#include "props/prop_geometry.h"
#include "schema/describe.h"
#include "schema/lookup.h"
#include "tools/click_tools.h"
#include "workbench/thumbnails.h"
#include "world/inheritance.h"

#include <QFileInfo>

namespace populace {
namespace {

QImage renderMesh(Workbench& bench, const Mesh& mesh, int pixels) {
    SceneRenderer& sceneRenderer = bench.sceneSync.sceneRenderer();
    return sceneRenderer.draw(
        SceneRenderer::buildModelPreview(std::make_shared<const Asset>(Asset{.mesh = mesh}),
                                         Vec2(static_cast<float>(pixels)), sceneRenderer.look()),
        {pixels, pixels});
}

QString placingHint(const QString& name) {
    return tr("Click the ground to place %1").arg(name);
}

/// A model's size is given, since a file's units are seldom what one expects.
QString detailOf(Kind kind, const Asset& asset) {
    if (kind == Kind::Model && !asset.skin.empty() && !asset.clips.empty()) {
        return tr("moves by its own clips");
    }
    if (kind == Kind::Model) {
        const Vec3 size = boundingBoxOf(asset.mesh).size();
        const auto metres = [](float length) {
            return QLocale().toString(length, 'f', length < 1 ? 2 : length < 10 ? 1 : 0);
        };
        return tr("%1 × %2 × %3 m").arg(metres(size.x), metres(size.y), metres(size.z));
    }
    return kind == Kind::Clip && !asset.clips.empty()
               ? tr("%L1 s").arg(asset.clips.front().seconds(), 0, 'f', 1)
               : QString();
}

std::unique_ptr<Tool> makeAssetTool(Document& document, Handle asset) {
    const std::string id = idOf(document.world(), {asset});
    const auto placeAt = [&document, asset](const Vec3& point, float heading) {
        placeAsset(document, asset, point, heading);
    };
    if (asset.kind != Kind::Character) {
        return makePlaceTool(placingHint(toQString(id)), placeAt);
    }
    const auto dress = [&document, id](const Selection& person) {
        // One who only passes through stands for a whole crowd, and is not what was meant.
        if (!person.isInhabitant() || person.isNewcomer() || !canWearCharacter(document, person)) {
            return false;
        }
        document.commit(wearCharacter(document.world(), {person}, id));
        document.select(person);
        return true;
    };
    return makePlaceTool(
        tr("Click the ground to place %1, or a person to give them this body").arg(toQString(id)),
        placeAt, dress);
}

LibraryItem assetItem(Workbench& bench, Handle handle) {
    Document& document = bench.document;
    const auto entry = resolve<AssetEntry>(*document.world().find(handle));
    LibraryItem item{.name = toQString(entry.id), .asset = handle};
    const auto asset = document.project().assets.find(entry.id);
    if (asset == document.project().assets.end()) {
        item.detail = tr("missing");
        item.help = tr("%1 was not found. Relink it.").arg(toQString(entry.file));
        item.renderThumbnail = [](int pixels) {
            return iconNamed("warning").pixmap(pixels).toImage();
        };
        return item;
    }
    item.detail = detailOf(handle.kind, *asset->second);
    item.help = tr("From %1").arg(toQString(entry.source));
    item.thumbnailKey = entry.file;
    item.renderThumbnail = [&bench, handle](int pixels) {
        return thumbnailOf(bench.document, bench.sceneSync, handle, pixels);
    };
    item.makeTool = [&document, handle] { return makeAssetTool(document, handle); };
    return item;
}

/// Characters, models, clips and sounds.
std::vector<LibraryGroup> assetGroups(Workbench& bench) {
    const World& world = bench.document.world();
    std::vector<LibraryGroup> groups;
    // By source and folder, the group and the row of each body.
    std::map<std::pair<std::string, std::string>, std::pair<std::size_t, std::size_t>> bodies;
    for (const Kind kind : {Kind::Character, Kind::Model, Kind::Clip, Kind::Sound}) {
        std::vector<LibraryItem>& items =
            groups.emplace_back(LibraryGroup{toQString(infoOf(kind).label)}).items;
        for (const auto& [handle, record] : world.all(kind)) {
            const std::pair source(record->text(keyOf<&AssetEntry::source>()),
                                   record->text(keyOf<&AssetEntry::sourceFolder>()));
            if (const auto body = bodies.find(source); kind == Kind::Clip && body != bodies.end()) {
                LibraryItem& owner = groups[body->second.first].items[body->second.second];
                owner.children.push_back(assetItem(bench, handle));
                owner.detail = toQString(sayCount("{} clip", "{} clips", owner.children.size()));
                continue;
            }
            if (kind != Kind::Clip && !source.first.empty()) {
                bodies.try_emplace(source, groups.size() - 1, items.size());
            }
            items.push_back(assetItem(bench, handle));
        }
    }
    return groups;
}

QString thumbnailFileOf(const Prefab& prefab) {
    return (prefab.file.parent_path() / "thumbnail.png").c_str();
}

LibraryGroup prefabGroup(Document& document) {
    LibraryGroup group{tr("Prefabs")};
    for (const Prefab& prefab : listPrefabs()) {
        const QString name = toQString(prefab.name);
        const auto placeAt = [&document, prefab](const Vec3& point, float /*heading*/) {
            if (const Status placed = placePrefab(document, prefab, point); !placed) {
                Q_EMIT document.editRejected(toQString(placed.diagnostics().front().message));
            }
        };
        const qint64 saved = QFileInfo(prefab.file.c_str()).lastModified().toMSecsSinceEpoch();
        group.items.push_back(
            {.name = name,
             .thumbnailKey = prefab.name + std::to_string(saved),
             .renderThumbnail =
                 [prefab](int pixels) {
                     const QImage stored(thumbnailFileOf(prefab));
                     return stored.isNull() ? iconNamed("folder").pixmap(pixels).toImage() : stored;
                 },
             .makeTool = [=] { return makePlaceTool(placingHint(name), placeAt); },
             .prefab = prefab});
    }
    return group;
}

/// The presets, and then the world's own species.
LibraryGroup inhabitantGroup(Workbench& bench) {
    Document& document = bench.document;
    const auto portrait = [&bench](const Record& species, int pixels) {
        return renderPortrait(bench.sceneSync.sceneRenderer(),
                              sampleProfile(species, Random()[species.text(idKey)]),
                              {pixels, pixels}, radians(-14));
    };
    LibraryGroup group{toQString(infoOf(Kind::Agent).label)};
    for (const Preset& preset : presets()) {
        group.items.push_back(
            {.name = toQString(preset.label),
             .help = toQString(preset.help),
             .thumbnailKey = "preset " + preset.id,
             .renderThumbnail =
                 [=, &document, &preset](int pixels) {
                     return portrait(speciesOf(preset, document.plugins().catalogue()), pixels);
                 },
             .makeTool =
                 [&document, &preset] {
                     return makePlaceTool(placingHint(toQString(preset.label)),
                                          [&document, &preset](const Vec3& point, float heading) {
                                              place(document, preset, point, heading);
                                          });
                 },
             .species = preset.id});
    }
    for (const auto& [handle, record] : document.world().all(Kind::Species)) {
        const std::string id = record->text(idKey);
        if (std::ranges::count(presets(), id, &Preset::id) > 0) {
            continue;
        }
        group.items.push_back(
            {.name = withNames(id),
             .detail = toQString(translated(infoOf(Kind::Species).noun)),
             .thumbnailKey = "species " + id,
             .renderThumbnail =
                 [=, &document](int pixels) {
                     return portrait(inheritedValues(document.world(), id), pixels);
                 },
             .makeTool =
                 [&document, id] {
                     return makePlaceTool(placingHint(withNames(id)),
                                          [&document, id](const Vec3& point, float heading) {
                                              place(document, Kind::Agent, point, heading, id);
                                          });
                 },
             .species = id});
    }
    return group;
}

LibraryGroup accessoryGroup(Workbench& bench) {
    LibraryGroup group{toQString(rowOf<&Looks::accessories>().label)};
    for (const StockAccessory& accessory : stockAccessories()) {
        group.items.push_back({.name = toQString(accessory.label),
                               .detail = tr("use Give To"),
                               .help = tr("An accessory. Select it, and give it to a species."),
                               .thumbnailKey = "accessory " + accessory.id,
                               .renderThumbnail =
                                   [&bench, &accessory](int pixels) {
                                       return renderMesh(bench, accessory.mesh, pixels);
                                   },
                               .accessory = &accessory});
    }
    return group;
}

/// The entries must outlive the group.
LibraryGroup sceneryGroup(Workbench& bench, const QString& title,
                          const std::vector<SceneryEntry>& entries) {
    LibraryGroup group{title};
    for (const SceneryEntry& entry : entries) {
        group.items.push_back(
            {.name = toQString(entry.label),
             .help = toQString(entry.help),
             .thumbnailKey = title.toStdString() + entry.label,
             .renderThumbnail =
                 [&bench, &entry](int pixels) { return renderMesh(bench, entry.sample, pixels); },
             .makeTool = [&bench, &entry] { return entry.makeTool(bench.document); }});
    }
    return group;
}

} // namespace

std::vector<LibraryGroup> listLibrary(Workbench& bench) {
    static const std::vector<SceneryEntry> street = listStreetEntries();
    static const std::vector<SceneryEntry> props = listPropEntries();
    static const std::vector<SceneryEntry> areas = listAreaAndLinkEntries();
    std::vector<LibraryGroup> groups = assetGroups(bench);
    groups.push_back(prefabGroup(bench.document));
    groups.push_back(inhabitantGroup(bench));
    groups.push_back(sceneryGroup(bench, tr("Street life"), street));
    groups.push_back(accessoryGroup(bench));
    groups.push_back(sceneryGroup(bench, toQString(infoOf(Kind::Prop).label), props));
    groups.push_back(sceneryGroup(bench, tr("Areas and links"), areas));
    return groups;
}

Status savePrefabWithThumbnail(Workbench& bench, const Prefab& prefab) {
    constexpr int pixels = 96;
    const Document& document = bench.document;
    Status saved = savePrefab(document, prefab);
    Mesh props;
    for (const Selection& one : document.selections()) {
        if (one.handle.kind == Kind::Prop) {
            append(props,
                   buildPropGeometry(resolvedProp(document, *document.world().find(one.handle)),
                                     document.project().assets)
                       .visible);
        }
    }
    for (Vertex& vertex : props.vertices) { // The materials stay with their models.
        vertex.material = Vertex().material;
    }
    if (saved && (props.triangles.empty() ||
                  !renderMesh(bench, props, pixels).save(thumbnailFileOf(prefab)))) {
        QFile::remove(thumbnailFileOf(prefab));
    }
    return saved;
}

} // namespace populace
