#pragma once

#include "document/layout.h"
#include "navigation/navigation.h"
#include "sim/inspection/design_check.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

namespace populace {

/// Keeps a project's layout and review up to date with its edits, without blocking the UI. Cheap
/// updates show at once. A full rebuild runs on a worker thread when the edits pause.
class LayoutUpdater : public QObject {
    Q_OBJECT

public:
    LayoutUpdater(const Project& project, const Plugins& plugins);

    /// In a large world, until `upToDate`, the layout may lack new inhabitants or keep deleted
    /// ones.
    const Layout& layout() const;
    const DesignCheck& review() const { return review_; }
    /// Whether both the layout and the review reflect the latest edit.
    bool upToDate() const { return reviewedRevision_ == revision_; }

    void invalidate();
    /// `undo` is the inverse of the edit that was just made.
    void handleEdit(const Transaction& undo, bool sceneryChanged);

Q_SIGNALS:
    /// The worker thread has finished a layout or a review.
    void updated();

private:
    void rebuildInBackground();

    const Project& project_;
    const Plugins& plugins_;
    mutable std::optional<Layout> layout_;
    DesignCheck review_;
    bool large_ = false;
    unsigned revision_ = 0;
    unsigned reviewedRevision_ = 0;
    QTimer debounce_;
    Navigation navigation_; ///< Only the worker uses it.
    QThreadPool worker_;
};

} // namespace populace
