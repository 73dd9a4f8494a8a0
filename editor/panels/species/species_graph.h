#pragma once

#include "document/document.h"
#include "panels/species/graph_canvas.h"
#include "play/theatre.h"

namespace populace {

/// The species and avatars as nodes, and their feelings as arrows that can be drawn and changed.
class SpeciesGraph : public GraphCanvas {
    Q_OBJECT

public:
    SpeciesGraph(Document& document, std::function<Theatre&()> theatre, QWidget* parent = nullptr);

    /// While it is not, it does no work.
    void setShown(bool shown);

private:
    void refresh();
    QImage pictureOf(const SharedRecord& species);
    void offerFeelings(const QString& from, const QString& to, const QPoint& where);

    Document& document_;
    std::function<Theatre&()> theatre_;
    bool shown_ = false;
    std::map<SharedRecord, QImage> pictures_; ///< Null stands for an avatar.
};

} // namespace populace
