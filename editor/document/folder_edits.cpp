#include "document/folder_edits.h"

#include "core/language.h"
#include "document/edit_target.h"
#include "world/folders.h"

#include <set>

namespace populace {

bool goesInFolders(Kind kind) {
    return findProperty(infoOf(kind).schema, folderKey) != nullptr;
}

const std::string& folderOf(const World& world, Handle handle) {
    return world.find(handle)->text(folderKey);
}

Selections contentsOfFolder(const World& world, const std::string& folder) {
    Selections contents;
    for (const Kind kind : collections) {
        for (const auto& [handle, record] : world.all(kind)) {
            if (record->text(folderKey) == folder) {
                contents.push_back({handle});
            }
        }
    }
    return contents;
}

std::string freeFolderName(const World& world, const std::string& stem) {
    std::set<std::string> taken;
    for (const Kind kind : collections) {
        for (const auto& [handle, record] : world.all(kind)) {
            taken.insert(record->text(folderKey));
        }
    }
    for (int number = 1;; ++number) {
        if (std::string name = stem + ' ' + std::to_string(number); !taken.contains(name)) {
            return name;
        }
    }
}

Transaction moveToFolder(const World& world, const Selections& selections,
                         const std::string& folder) {
    std::set<Selection> entities;
    for (const Selection& one : selections) {
        if (goesInFolders(one.handle.kind)) {
            entities.insert({one.handle});
        }
    }
    return setValue(world, Selections(entities.begin(), entities.end()), {folderKey},
                    folder.empty() ? std::nullopt : std::optional<Value>(folder),
                    say("Change the folder of {}"));
}

} // namespace populace
