#pragma once

#include "vocabulary/animat_report.h"

#include <QWidget>

namespace populace {

/// Both retinas side by side. Each receptor is drawn as large as its share of the field.
class RetinaView : public QWidget {
    Q_OBJECT
public:
    explicit RetinaView(QWidget* parent = nullptr);

    void setImages(const std::vector<RetinaImage>& images);
    QSize sizeHint() const override { return {380, 200}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<RetinaImage> images_;
};

} // namespace populace
