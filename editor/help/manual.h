#pragma once

#include <QWidget>

class QLineEdit;
class QListWidget;

namespace populace {

class ManualPage;

/// A window on the pages in `share/populace/docs`, beside `bin`.
class Manual : public QWidget {
    Q_OBJECT
public:
    /// Shows this window's manual, creating it if need be. `page` is such as "testing.md#why".
    static void open(QWidget* window, const QString& page);

private:
    explicit Manual(QWidget* window);

    void listPages();
    void showPage(const QString& page);
    void highlightPage(const QUrl& page);
    void search(const QString& words);
    void findNext();

    QLineEdit* search_;
    QListWidget* pages_;
    ManualPage* page_;
};

} // namespace populace
