#pragma once

#include "overlays/ground_overlay.h"
#include "tools/toolbox.h"
#include "workbench/play_controller.h"

#include <QThreadPool>

namespace populace {

/// Keeps the overlays of density, flow and being stuck up to date, on another thread.
class CrowdOverlays : public QObject {
    Q_OBJECT

public:
    CrowdOverlays(const Document& document, const PlayController& playController,
                  const Toolbox& toolbox);

    /// Those that are switched on, lowest first.
    std::vector<const GroundOverlay*> groundOverlays() const;

Q_SIGNALS:
    void updated();

private:
    struct Maps {
        GroundOverlay density;
        GroundOverlay stuck;
        GroundOverlay flow;
    };

    void refresh();

    const Document& document_;
    const PlayController& playController_;
    const Toolbox& toolbox_;
    Maps maps_;
    Tick mappedTick_ = 0;
    bool busy_ = false;
    bool stale_ = false; ///< Something changed while the worker was busy.
    QThreadPool worker_;
};

} // namespace populace
