#pragma once

#include "document/large_models.h"
#include "document/layout.h"
#include "navigation/navigation.h"
#include "sim/inspection/design_check.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>
#include <atomic>

namespace populace {

/// Keeps a project's layout and review up to date with its edits, without blocking the UI. Cheap
/// updates show at once. A full rebuild runs on a worker thread when the edits pause.
class LayoutUpdater : public QObject {
    Q_OBJECT

public:
    LayoutUpdater(const Project& project, const Plugins& plugins);
    ~LayoutUpdater() override;

    /// In a large world, until `upToDate`, the layout may lack new inhabitants or keep deleted
    /// ones.
    const Layout& layout() const;
    /// Whether the worker has yet to build the collider of a large model. Until it has, the layout
    /// is without that model and without inhabitants.
    bool lacksColliders() const { return !unbuiltColliders_.empty(); }
    /// The heights of the storeys, ascending, as of the last review.
    const std::vector<float>& floors() const { return floors_; }
    /// The percentage of the level that is prepared. None unless that is taking a while.
    std::optional<int> progress() const { return progress_; }
    const DesignCheck& review() const { return review_; }
    /// Whether both the layout and the review reflect the latest edit.
    bool upToDate() const { return reviewedRevision_ == revision_; }

    void invalidate();
    /// `undo` is the inverse of the edit that was just made.
    void handleEdit(const Transaction& undo, bool sceneryChanged);

Q_SIGNALS:
    /// The worker thread has finished a layout or a review.
    void updated();
    void progressChanged();

private:
    void findUnbuiltColliders();
    void rebuildInBackground();
    // These run on the worker, and give up once `revision` is superseded.
    void rebuild(const Project& project, unsigned revision);
    bool prepareLevel(const State& state, unsigned revision);
    /// Runs `take` on the UI thread.
    void deliver(unsigned revision, std::function<void()> take);
    void setProgress(std::optional<int> percent);

    const Project& project_;
    const Plugins& plugins_;
    mutable std::optional<Layout> layout_;
    DesignCheck review_;
    bool large_ = false;
    std::vector<ColliderUse> builtColliders_;
    std::vector<ColliderUse> unbuiltColliders_;
    std::vector<float> floors_;
    std::optional<int> progress_;
    std::atomic<unsigned> revision_ = 0;
    unsigned reviewedRevision_ = 0;
    QTimer debounce_;
    Navigation navigation_; ///< Only the worker uses it.
    QThreadPool worker_;
};

} // namespace populace
