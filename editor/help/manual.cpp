#include "help/manual.h"

#include "core/file.h"
#include "help/manual_page.h"

#include <QDir>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QShortcut>

namespace populace {
namespace {

enum ManualRole { File = Qt::UserRole, Text };

QDir manualFolder() {
    return {programFolder().parent_path() / "share/populace/docs"};
}

} // namespace

void Manual::open(QWidget* window, const QString& page) {
    auto* manual = window->findChild<Manual*>({}, Qt::FindDirectChildrenOnly);
    if (manual == nullptr) {
        manual = new Manual(window);
    }
    manual->show();
    manual->raise();
    manual->activateWindow();
    manual->showPage(page);
}

Manual::Manual(QWidget* window)
    : QWidget(window, Qt::Window), search_(new QLineEdit), pages_(new QListWidget),
      page_(new ManualPage) {
    setObjectName("manual");
    setWindowTitle(tr("Populace Manual"));
    resize(980, 680);
    search_->setObjectName("manualSearch");
    search_->setPlaceholderText(tr("Search the manual"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    pages_->setObjectName("manualPages");
    pages_->setAccessibleName(tr("Pages"));
    auto* back = new QPushButton(tr("Back"));
    back->setObjectName("manualBack");
    back->setEnabled(false);

    auto* grid = new QGridLayout(this);
    grid->addWidget(search_, 0, 0);
    grid->addWidget(pages_, 1, 0);
    grid->addWidget(back, 2, 0);
    grid->addWidget(page_, 0, 1, 3, 1);
    grid->setColumnStretch(1, 1);
    search_->setMaximumWidth(210);
    pages_->setMaximumWidth(210);
    listPages();

    connect(pages_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item != nullptr && item->data(File) != page_->source().fileName()) {
            showPage(item->data(File).toString());
            findNext();
        }
    });
    connect(page_, &QTextBrowser::sourceChanged, this, &Manual::highlightPage);
    connect(page_, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(back, &QPushButton::clicked, page_, &QTextBrowser::backward);
    connect(search_, &QLineEdit::textChanged, this, &Manual::search);
    connect(search_, &QLineEdit::returnPressed, this, &Manual::findNext);
    new QShortcut(QKeySequence::Find, this, search_, qOverload<>(&QWidget::setFocus));
    new QShortcut(QKeySequence::Cancel, this, this, &QWidget::close);
}

/// Each page is listed under the heading on its first line.
void Manual::listPages() {
    for (const QFileInfo& file : manualFolder().entryInfoList({"*.md"})) {
        if (const auto bytes = readFile(file.filesystemFilePath())) {
            const QString text = QString::fromStdString(*bytes);
            auto* item = new QListWidgetItem(text.section('\n', 0, 0).mid(2).remove('`'));
            item->setData(File, file.fileName());
            item->setData(Text, text);
            pages_->insertItem(file.baseName() == "tutorial" ? 0 : pages_->count(), item);
        }
    }
}

void Manual::showPage(const QString& page) {
    const QUrl wanted =
        QUrl::fromLocalFile(manualFolder().absolutePath() + '/').resolved(QUrl(page));
    if (QFile::exists(wanted.toLocalFile())) {
        page_->setSource(wanted);
    } else {
        page_->setPlainText(tr("The manual is not installed: %1 is missing.").arg(wanted.path()));
    }
}

/// The browser announces a page before its own source() has changed.
void Manual::highlightPage(const QUrl& page) {
    const QSignalBlocker quiet(pages_);
    for (int row = 0; row < pages_->count(); ++row) {
        if (pages_->item(row)->data(File) == page.fileName()) {
            pages_->setCurrentRow(row);
        }
    }
}

/// Lists only the pages that contain the words, and shows the first match.
void Manual::search(const QString& words) {
    QListWidgetItem* first = nullptr;
    for (int row = pages_->count() - 1; row >= 0; --row) {
        QListWidgetItem* item = pages_->item(row);
        item->setHidden(!item->data(Text).toString().contains(words, Qt::CaseInsensitive));
        first = item->isHidden() ? first : item;
    }
    if (first != nullptr &&
        (pages_->currentItem() == nullptr || pages_->currentItem()->isHidden())) {
        pages_->setCurrentItem(first);
    }
    page_->moveCursor(QTextCursor::Start);
    findNext();
}

void Manual::findNext() {
    if (!search_->text().isEmpty() && !page_->find(search_->text())) {
        page_->moveCursor(QTextCursor::Start);
        page_->find(search_->text());
    }
}

} // namespace populace
