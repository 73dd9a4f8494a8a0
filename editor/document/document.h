#pragma once

#include "document/layout_updater.h"
#include "document/selection.h"
#include "world/history.h"

namespace populace {

/// What an edit may have touched.
struct Changes {
    bool scenery = false;    ///< The ground, a wall, a prop, an emitter or a lamp.
    bool assets = false;     ///< An imported file's entry.
    bool entityList = false; ///< Entities were added or removed, or changed folders.
    bool ids = false;        ///< Entities were added, removed or renamed.
};

/// The open project with its history and selection. It only holds them and signals their changes.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(const Plugins& plugins);

    const Project& project() const { return project_; }
    const World& world() const { return project_.world; }
    const Plugins& plugins() const { return plugins_; }
    const History& history() const { return history_; }
    const LayoutUpdater& layoutUpdater() const { return layoutUpdater_; }
    const Layout& layout() const { return layoutUpdater_.layout(); }
    Diagnostics problems() const;

    /// Whether it differs from its file.
    bool modified() const { return unsaved_ == Unsaved::Yes || history_.modified(); }

    enum class Unsaved : bool { No, Yes };
    void replace(Project project, Unsaved unsaved = Unsaved::No);
    /// Call when the file has changed on disk. The document then counts as modified, whatever is
    /// undone.
    void markModified() { unsaved_ = Unsaved::Yes; }
    /// Records that the project has been written to this file.
    void markSaved(const std::filesystem::path& file);
    /// Looks again for any asset that is missing, since its file may be back under its old name.
    void reloadAssets();

    /// Applies a transaction and records it for undo. One that fails changes nothing, and emits
    /// `editRejected`.
    bool commit(const Transaction& transaction, History::MergeId gesture = 0);
    History::MergeId beginGesture() { return ++gestures_; }
    void cancelGesture(History::MergeId gesture);
    void undo();
    void redo();

    /// Never empty: when nothing else is selected, it holds the world's settings.
    const Selections& selections() const { return selections_; }
    /// The one that was selected last.
    const Selection& selection() const { return selections_.back(); }
    bool isSelected(const Selection& selection) const;
    void select(const Selection& selection) { setSelections({selection}); }
    void setSelections(const Selections& selections);
    /// Adds an entity to the selection, or removes it if it is already selected.
    void toggleSelection(const Selection& selection);

Q_SIGNALS:
    void changed(populace::Changes changes);
    /// The layout or the list of problems has been recomputed. The world itself has not changed.
    void layoutUpdated();
    void replaced();
    void saved();
    void selectionChanged();
    void editRejected(const QString& reason);

private:
    /// Emits the signals for an edit. `undo` is the inverse of that edit.
    void notifyChanged(const Transaction& undo);

    const Plugins& plugins_;
    Project project_;
    History history_;
    Unsaved unsaved_ = Unsaved::No;
    History::MergeId gestures_ = 0;
    Selections selections_{1};
    Assets assetsByFile_;
    Diagnostics assetProblems_;
    LayoutUpdater layoutUpdater_{project_, plugins_};
};

} // namespace populace
