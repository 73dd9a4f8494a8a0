#include "shell/welcome_page.h"

#include "core/file.h"
#include "panels/icons.h"
#include "panels/placeholder_view.h"
#include "shell/preferences.h"

#include <QDir>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTextDocument>

namespace populace {
namespace {

enum CardRole { CardFile = Qt::UserRole, Summary };

/// A title in bold, over two lines of summary.
class EntryDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option,
                   const QModelIndex& /*index*/) const override {
        return {0, 4 * option.fontMetrics.height() + 10};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QRect inside = option.rect.adjusted(8, 5, -6, -5);
        QFont bold = option.font;
        bold.setBold(true);
        painter->save();
        if (option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus)) {
            painter->fillRect(option.rect, option.palette.midlight());
        }
        painter->setPen(option.palette.text().color());
        painter->drawText(inside.adjusted(0, option.fontMetrics.height(), 0, 0), Qt::TextWordWrap,
                          index.data(Summary).toString());
        painter->setFont(bold);
        painter->drawText(inside, 0,
                          QFontMetrics(bold).elidedText(index.data().toString(), Qt::ElideMiddle,
                                                        inside.width()));
        painter->restore();
    }
};

void addEntry(QListWidget& list, const QString& file, const QString& title,
              const QString& summary) {
    auto* item = new QListWidgetItem(title, &list);
    item->setData(CardFile, file);
    item->setData(Summary, summary);
    item->setToolTip(summary.isEmpty() ? summary
                                       : Qt::convertFromPlainText(summary, Qt::WhiteSpaceNormal));
}

/// Lists a world by its name, with the comment on its first line as the summary. The catalogues
/// translate both for the worlds that we ship.
void addWorld(QListWidget& list, const QString& file) {
    constexpr qint64 head = 2000;
    QFile world(file);
    if (world.open(QFile::ReadOnly)) {
        const QStringList lines = QString::fromUtf8(world.read(head)).split('\n');
        const auto name = std::ranges::find_if(
            lines, [](const QString& line) { return line.startsWith("name: "); });
        addEntry(list, file,
                 name != lines.end() ? WelcomePage::tr(qUtf8Printable(name->section(' ', 1)))
                                     : file,
                 lines.front().startsWith('#')
                     ? WelcomePage::tr(qUtf8Printable(lines.front().mid(1).trimmed()))
                     : QString());
    }
}

QListWidget* addColumn(QGridLayout& grid, int column, const char* name, const QString& title,
                       const QString& placeholder) {
    auto* heading = new QLabel(title);
    heading->setStyleSheet("font-weight: bold");
    auto* list = new WithPlaceholder<QListWidget>(placeholder);
    list->setObjectName(name);
    list->setAccessibleName(title);
    list->setItemDelegate(new EntryDelegate(list));
    list->setMouseTracking(true);
    list->viewport()->setCursor(Qt::PointingHandCursor);
    grid.addWidget(heading, 2, column);
    grid.addWidget(list, 3, column);
    return list;
}

} // namespace

WelcomePage::WelcomePage(QWidget* parent) : QWidget(parent) {
    setObjectName("welcome");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(18, 14, 18, 14);
    grid->setHorizontalSpacing(12);
    auto* title = new QLabel("Populace");
    title->setStyleSheet("font-size: 22pt; font-weight: bold");
    auto* lead =
        new QLabel(tr("Begin from a template, or open a sample and press Play to walk in."));
    lead->setWordWrap(true);
    lead->setContentsMargins(0, 0, 0, 10);
    auto* open = new QPushButton(iconNamed("open"), tr("Open a World…"));
    connect(open, &QPushButton::clicked, this, &WelcomePage::openRequested);
    grid->addWidget(title, 0, 0, 1, 2);
    grid->addWidget(open, 0, 2, Qt::AlignRight);
    grid->addWidget(lead, 1, 0, 1, 3);

    QListWidget* templates = addColumn(*grid, 0, "templates", tr("New from a template"), {});
    for (const QFileInfo& file : QDir(":/templates").entryInfoList()) {
        addWorld(*templates, file.filePath());
    }
    QListWidget* samples =
        addColumn(*grid, 1, "samples", tr("Samples"), tr("The samples are not installed."));
    const QDir shipped(programFolder().parent_path() / "share/populace/projects");
    QFileInfoList folders = shipped.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
    const auto isToSeeFirst = [](const QFileInfo& folder) { return folder.fileName() == "square"; };
    std::stable_partition(folders.begin(), folders.end(), isToSeeFirst);
    for (const QFileInfo& folder : folders) {
        addWorld(*samples, folder.canonicalFilePath() + "/world.yaml");
    }
    recent_ = addColumn(*grid, 2, "recentFiles", tr("Recent"),
                        tr("Worlds that you open or save are listed here."));

    for (QListWidget* list : {templates, samples, recent_}) {
        for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
            connect(list, signal, this, [this, list](const QListWidgetItem* item) {
                const QString file = item->data(CardFile).toString();
                Q_EMIT list == recent_ ? recentChosen(file) : templateChosen(file);
            });
        }
    }
}

void WelcomePage::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    recent_->clear();
    for (const QString& file : preferences::recentFiles()) {
        const QFileInfo info(file);
        addEntry(*recent_, file, info.dir().dirName() + '/' + info.fileName(), info.path());
    }
}

} // namespace populace
