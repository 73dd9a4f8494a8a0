#pragma once

#include "operations/prefabs.h"
#include "operations/stock_accessories.h"
#include "workbench/workbench.h"

namespace populace {

/// One thing that the library offers.
struct LibraryItem {
    QString name;
    QString detail; ///< A second line, or empty.
    QString help;
    std::string thumbnailKey; ///< It changes whenever the thumbnail would.
    std::function<QImage(int pixels)> renderThumbnail;
    std::function<std::unique_ptr<Tool>()> makeTool; ///< Null if it cannot be placed.
    std::string species;                             ///< The one that it stands for, if any.
    std::optional<Handle> asset;
    std::optional<Prefab> prefab;
    const StockAccessory* accessory = nullptr;
    std::vector<LibraryItem> children; ///< The clips that came in a character's file.
};

/// The items of one kind.
struct LibraryGroup {
    QString title;
    std::vector<LibraryItem> items;
};

/// Every group, even if it is empty: the world's imported files, and then all that is ready made.
std::vector<LibraryGroup> listLibrary(Workbench& bench);

/// Saves the selection, with a thumbnail of its props.
Status savePrefabWithThumbnail(Workbench& bench, const Prefab& prefab);

} // namespace populace
