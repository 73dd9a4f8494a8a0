#pragma once

#include "document/layout.h"
#include "sim/review.h"
#include "spatial/navigation.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

namespace populace {

/// Keeps a project's layout and review up with its edits, without making the author wait. What is
/// quick shows at once. The whole is worked out again on another thread when the edits pause.
class LayoutUpdater : public QObject {
    Q_OBJECT

public:
    LayoutUpdater(const Project& project, const Plugins& plugins);

    /// In a large world, until it is settled, it may lack inhabitants or keep some that are gone.
    const Layout& layout() const;
    const DesignCheck& review() const { return review_; }
    /// Whether the layout and the review are both of the project as it stands.
    bool upToDate() const { return reviewedRevision_ == revision_; }
    bool large() const { return large_; }

    void invalidate();
    /// `sceneryChanged` is whether the scenery is among what `undo` would take back.
    void handleEdit(const Transaction& undo, bool sceneryChanged);

Q_SIGNALS:
    /// The other thread has finished a layout or a review.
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
