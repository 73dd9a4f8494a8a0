#include "operations/prefabs.h"

#include "core/language.h"
#include "document/qt_text.h"
#include "operations/authoring.h"
#include "operations/clipboard.h"
#include "operations/selection_transform.h"
#include "schema/describe.h"
#include "storage/project_files.h"
#include "world/operations.h"
#include "world/update_references.h"

#include <QDir>
#include <QStandardPaths>
#include <QUrl>

namespace populace {
namespace {

QDir prefabFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           "/populace/prefabs";
}

PropertyPath anchorPath() {
    return {keyOf<&Settings::entry>(), keyOf<&EntryPoint::position>()};
}

/// Without its references to what was not selected, so that it is a valid world.
World selfContained(const World& part, const Catalogue& catalogue) {
    Transaction all;
    for (const Kind kind : collections) {
        for (const auto& [handle, record] : part.all(kind)) {
            all.edits.push_back({handle, record});
        }
    }
    World world;
    updatePastedReferences(part, {}, world, catalogue, all);
    applyUnchecked(world, all);
    return world;
}

} // namespace

std::vector<Prefab> listPrefabs() {
    std::vector<Prefab> prefabs;
    for (const QString& folder :
         prefabFolder().entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::LocaleAware)) {
        if (Prefab prefab = prefabNamed(QUrl::fromPercentEncoding(folder.toUtf8()).toStdString());
            QFileInfo::exists(prefab.file.c_str())) {
            prefabs.push_back(std::move(prefab));
        }
    }
    return prefabs;
}

Prefab prefabNamed(const std::string& name) {
    const QString folder =
        toQString(name).replace('%', "%25").replace('/', "%2F").replace('.', "%2E");
    return {name, prefabFolder().filePath(folder + "/world.yaml").toStdString()};
}

Status savePrefab(const Document& document, const Prefab& prefab) {
    const SelectionTransform placed(document, document.selections());
    if (placed.empty()) {
        return error(say("nothing that is selected has a position, or all of it is locked"));
    }
    const Catalogue& catalogue = document.plugins().catalogue();
    Project project{document.project().file, selfContained(copyOfSelection(document), catalogue)};
    Record settings;
    setAt(settings, anchorPath(),
          pointValue(atHeight(onGround(placed.pivot()), placed.floor()), false));
    project.world.exchange({}, std::make_shared<const Record>(std::move(settings)));
    std::ranges::copy_if(
        document.project().assets, std::inserter(project.assets, project.assets.end()),
        [&](const auto& asset) { return project.world.handleOf(asset.first).has_value(); });
    QDir().mkpath(prefab.file.parent_path().c_str());
    return saveProject(project, prefab.file, catalogue);
}

Status placePrefab(Document& document, const Prefab& prefab, const Vec3& point) {
    const Result<Project> project = loadProject(prefab.file, document.plugins().catalogue());
    if (!project) {
        return project.diagnostics();
    }
    const Vec3 anchor =
        resolve<Settings>(project->world.settings()).entry.position.value_or(Vec3(0));
    return pasteCopies(document, project->world, prefab.file, {{point - anchor, prefab.name}});
}

} // namespace populace
