#include "document/document.h"

#include "storage/project_files.h"
#include "world/references.h"

namespace populace {

std::optional<Selection> selectionOf(const World& world, const std::string& id) {
    const auto member = splitMemberId(id);
    const auto handle = world.handleOf(member ? member->first : id);
    return handle ? std::optional(Selection{*handle, member ? member->second : 0}) : std::nullopt;
}

std::string idOf(const World& world, const Selection& selection) {
    const std::string& id = world.find(selection.handle)->text(idKey);
    return selection.member == 0 ? id : memberId(id, selection.member);
}

Document::Document(const Plugins& plugins) : plugins_(plugins) {}

const Layout& Document::layout() const {
    if (!layout_) {
        layout_ = layOut(project_, plugins_);
    }
    return *layout_;
}

Diagnostics Document::problems() const {
    Diagnostics all = assetProblems_;
    append(all, layout().problems);
    return all;
}

void Document::replace(Project project, Unsaved unsaved) {
    unsaved_ = unsaved;
    project_ = std::move(project);
    history_ = {};
    selection_ = {};
    assetsByFile_.clear();
    assetProblems_ = loadAssets(project_, assetsByFile_);
    layout_.reset();
    Q_EMIT replaced();
    Q_EMIT changed(true);
    Q_EMIT selectionChanged();
}

Status Document::save(const std::filesystem::path& file) {
    Status status = saveProject(project_, file, plugins_.catalogue());
    if (status) {
        project_.file = file;
        history_.markSaved();
        unsaved_ = Unsaved::No;
        Q_EMIT saved();
    }
    return status;
}

bool Document::commit(const Transaction& transaction, History::Gesture gesture) {
    const auto changesNothing = [&](const Edit& edit) {
        const Record* present = world().find(edit.handle);
        return present != nullptr && edit.record && *present == *edit.record;
    };
    if (std::ranges::all_of(transaction.edits, changesNothing)) {
        return true;
    }
    auto inverse = apply(project_.world, transaction, plugins_.catalogue());
    if (!inverse) {
        Q_EMIT refused(QString::fromStdString(inverse.diagnostics().front().message));
        return false;
    }
    history_.record(*std::move(inverse), gesture);
    announce(transaction);
    return true;
}

void Document::cancel(History::Gesture gesture) {
    announce(history_.cancel(project_.world, gesture));
}

void Document::undo() {
    announce(history_.undo(project_.world));
}

void Document::redo() {
    announce(history_.redo(project_.world));
}

void Document::select(const Selection& selection) {
    if (selection != selection_) {
        selection_ = selection;
        Q_EMIT selectionChanged();
    }
}

void Document::announce(const Transaction& done) {
    const auto touches = [&](std::initializer_list<Kind> kinds) {
        return std::ranges::any_of(done.edits, [&](const Edit& edit) {
            return std::ranges::count(kinds, edit.handle.kind) > 0;
        });
    };
    if (std::ranges::any_of(done.edits,
                            [](const Edit& edit) { return isAsset(edit.handle.kind); })) {
        assetProblems_ = loadAssets(project_, assetsByFile_);
    }
    layout_.reset();
    const bool lost = world().find(selection_.handle) == nullptr;
    if (lost) {
        selection_ = {};
    }
    Q_EMIT changed(touches({Kind::Settings, Kind::Model, Kind::Wall, Kind::Prop, Kind::Emitter}));
    if (lost) {
        Q_EMIT selectionChanged();
    }
}

} // namespace populace
