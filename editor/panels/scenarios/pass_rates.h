#pragma once

#include <QWidget>

namespace populace {

/// A bar for each setting of a sweep, green for the share of its runs that passed.
class PassRates : public QWidget {
    Q_OBJECT
public:
    struct Rate {
        QString setting;
        int passed = 0;
        int runs = 0;
    };

    explicit PassRates(QWidget* parent = nullptr);

    void setRates(std::vector<Rate> rates);
    const std::vector<Rate>& rates() const { return rates_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Rate> rates_;
};

} // namespace populace
