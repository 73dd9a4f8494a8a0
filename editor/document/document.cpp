#include "document/document.h"

#include "schema/describe.h"
#include "storage/project_files.h"
#include "world/folders.h"
#include "world/members.h"

#include <set>

namespace populace {
namespace {

Changes changesOf(const World& world, const Transaction& undo) {
    constexpr std::array solid{Kind::Settings, Kind::Model, Kind::Wall, Kind::Prop,
                               Kind::Emitter,  Kind::Lamp,  Kind::Area, Kind::Link};
    Changes changes;
    for (const auto& [handle, before] : undo.edits) {
        changes.scenery = changes.scenery || std::ranges::count(solid, handle.kind) > 0;
        changes.assets = changes.assets || isAsset(handle.kind);
        const Record* now = world.find(handle);
        const auto differs = [&, &before = before](const std::string& key) {
            return !before || now == nullptr || before->text(key) != now->text(key);
        };
        changes.entityList = changes.entityList || differs(folderKey);
        changes.ids = changes.ids || differs(idKey);
    }
    return changes;
}

/// Removes selections of entities that no longer exist. Returns whether there were any.
bool removeStaleSelections(Selections& selections, const World& world) {
    std::map<Handle, Population> populations;
    const auto isGone = [&](const Selection& one) {
        const Record* record = world.find(one.handle);
        if (record == nullptr || one.member == 0 || one.isNewcomer()) {
            return record == nullptr;
        }
        const auto [known, fresh] = populations.try_emplace(one.handle);
        const Population& population =
            fresh ? known->second = resolveWithoutTweaks(*record) : known->second;
        return one.member > highestMemberNumber(population) ||
               std::ranges::binary_search(population.erased, one.member);
    };
    const bool dropped = std::erase_if(selections, isGone) > 0;
    selections.resize(std::max<std::size_t>(selections.size(), 1));
    return dropped;
}

} // namespace

Document::Document(const Plugins& plugins) : plugins_(plugins) {
    connect(&layoutUpdater_, &LayoutUpdater::updated, this, &Document::layoutUpdated);
}

Diagnostics Document::problems() const {
    Diagnostics all = assetProblems_;
    append(all, layout().problems);
    append(all, layoutUpdater_.review().warnings);
    return all;
}

void Document::replace(Project project, Unsaved unsaved) {
    unsaved_ = unsaved;
    project_ = std::move(project);
    history_ = {};
    selections_ = {Selection()};
    assetsByFile_.clear();
    for (const auto& [id, asset] : project_.assets) {
        assetsByFile_[project_.world.find(project_.world.handleOf(id).value())
                          ->text(keyOf<&AssetEntry::file>())] = asset;
    }
    assetProblems_ = loadAssets(project_, assetsByFile_);
    layoutUpdater_.invalidate();
    Q_EMIT replaced();
    Q_EMIT changed({true, true, true, true});
    Q_EMIT selectionChanged();
}

void Document::markSaved(const std::filesystem::path& file) {
    project_.file = file;
    project_.fileDigest.reset();
    history_.markSaved();
    unsaved_ = Unsaved::No;
    Q_EMIT saved();
}

void Document::reloadAssets() {
    const std::size_t before = project_.assets.size();
    assetProblems_ = loadAssets(project_, assetsByFile_);
    if (project_.assets.size() != before) {
        layoutUpdater_.invalidate();
        Q_EMIT changed({.scenery = true, .assets = true});
    }
}

bool Document::commit(const Transaction& transaction, History::MergeId gesture) {
    const auto changesNothing = [&](const Edit& edit) {
        const Record* present = world().find(edit.handle);
        return present != nullptr && edit.record && *present == *edit.record;
    };
    if (std::ranges::all_of(transaction.edits, changesNothing)) {
        return true;
    }
    const auto inverse = apply(project_.world, transaction, plugins_.catalogue());
    if (!inverse) {
        Q_EMIT editRejected(QString::fromStdString(inverse.diagnostics().front().message));
        return false;
    }
    history_.record(*inverse, gesture);
    notifyChanged(*inverse);
    return true;
}

void Document::cancelGesture(History::MergeId gesture) {
    notifyChanged(history_.cancel(project_.world, gesture));
}

void Document::undo() {
    notifyChanged(history_.undo(project_.world));
}

void Document::redo() {
    notifyChanged(history_.redo(project_.world));
}

bool Document::isSelected(const Selection& selection) const {
    return std::ranges::find(selections_, selection) != selections_.end();
}

void Document::setSelections(const Selections& selections) {
    Selections distinct;
    std::set<Selection> seen{Selection()};
    std::ranges::copy_if(selections, std::back_inserter(distinct),
                         [&](const Selection& one) { return seen.insert(one).second; });
    removeStaleSelections(distinct, world());
    if (distinct != selections_) {
        selections_ = std::move(distinct);
        Q_EMIT selectionChanged();
    }
}

void Document::toggleSelection(const Selection& selection) {
    Selections toggled = selections_;
    if (std::erase(toggled, selection) == 0) {
        toggled.push_back(selection);
    }
    setSelections(toggled);
}

void Document::notifyChanged(const Transaction& undo) {
    if (undo.edits.empty()) {
        return;
    }
    const Changes changes = changesOf(world(), undo);
    if (changes.assets) {
        assetProblems_ = loadAssets(project_, assetsByFile_);
    }
    layoutUpdater_.handleEdit(undo, changes.scenery);
    const bool lost = removeStaleSelections(selections_, world());
    Q_EMIT changed(changes);
    if (lost) {
        Q_EMIT selectionChanged();
    }
}

} // namespace populace
