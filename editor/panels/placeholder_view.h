#pragma once

#include <QAbstractItemView>
#include <QPainter>

namespace populace {

/// A list or tree view that shows placeholder text while it is empty.
template <class View>
class WithPlaceholder : public View {
public:
    explicit WithPlaceholder(QString placeholder, QWidget* parent = nullptr)
        : View(parent), placeholder_(std::move(placeholder)) {}

protected:
    void paintEvent(QPaintEvent* event) override {
        View::paintEvent(event);
        if (this->model()->rowCount() == 0) {
            QPainter painter(this->viewport());
            painter.setPen(this->palette().placeholderText().color());
            painter.drawText(this->viewport()->rect().adjusted(8, 6, -8, -6),
                             int{Qt::AlignCenter} | int{Qt::TextWordWrap}, placeholder_);
        }
    }

private:
    QString placeholder_;
};

} // namespace populace
