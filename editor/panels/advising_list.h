#pragma once

#include <QAbstractItemView>
#include <QPainter>

namespace populace {

/// A list or a tree that says what to do while it is empty.
template <class View>
class Advising : public View {
public:
    explicit Advising(QString advice, QWidget* parent = nullptr)
        : View(parent), advice_(std::move(advice)) {}

protected:
    void paintEvent(QPaintEvent* event) override {
        View::paintEvent(event);
        if (this->model()->rowCount() == 0) {
            QPainter painter(this->viewport());
            painter.setPen(this->palette().placeholderText().color());
            painter.drawText(this->viewport()->rect().adjusted(8, 6, -8, -6),
                             int{Qt::AlignCenter} | int{Qt::TextWordWrap}, advice_);
        }
    }

private:
    QString advice_;
};

} // namespace populace
