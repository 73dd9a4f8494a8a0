#include "shell/welcome_page.h"

#include "core/file.h"
#include "panels/icons.h"
#include "shell/preferences.h"

#include <QDir>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTextDocument>

namespace populace {
namespace {

enum CardRole { CardFile = Qt::UserRole, Summary };

constexpr QSize pictureSize(176, 99);

/// A picture, a title in bold and a summary.
class CardDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool hasPicture = index.data(Qt::DecorationRole).isValid();
        return {pictureSize.width() + 8,
                (hasPicture ? pictureSize.height() + option.fontMetrics.height() : 0) +
                    2 * option.fontMetrics.height() + 18};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QRect inside = option.rect.adjusted(4, 4, -4, -6);
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->setPen(Qt::NoPen);
        if (option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus)) {
            painter->setBrush(option.palette.button());
            painter->drawRoundedRect(option.rect, 7, 7);
        }
        if (const auto picture = index.data(Qt::DecorationRole).value<QPixmap>();
            !picture.isNull()) {
            const double scale = pictureSize.width() / static_cast<double>(picture.width());
            QBrush brush(picture);
            brush.setTransform(
                QTransform::fromTranslate(inside.left(), inside.top()).scale(scale, scale));
            painter->setBrush(brush);
            painter->drawRoundedRect(QRect(inside.topLeft(), pictureSize), 5, 5);
            inside.setTop(inside.top() + pictureSize.height() + 4);
        }
        const QRect below = inside.adjusted(0, option.fontMetrics.height(), 0, 0);
        const int room = below.width() * 9 / 10 * (below.height() / option.fontMetrics.height());
        painter->setPen(option.palette.placeholderText().color());
        painter->drawText(
            below, Qt::TextWordWrap,
            option.fontMetrics.elidedText(index.data(Summary).toString(), Qt::ElideRight, room));
        QFont bold = option.font;
        bold.setWeight(QFont::DemiBold);
        painter->setFont(bold);
        painter->setPen(option.palette.text().color());
        painter->drawText(inside, 0,
                          QFontMetrics(bold).elidedText(index.data().toString(), Qt::ElideMiddle,
                                                        inside.width()));
        painter->restore();
    }
};

/// Cards in rows. It is as tall as they are, so that the whole page scrolls as one.
class CardList : public QListWidget {
public:
    CardList() {
        setViewMode(IconMode);
        setMovement(Static);
        setResizeMode(Adjust);
        setSpacing(2);
        setItemDelegate(new CardDelegate(this));
        setMouseTracking(true);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        viewport()->setCursor(Qt::PointingHandCursor);
        viewport()->setBackgroundRole(QPalette::Window);
    }

protected:
    void updateGeometries() override {
        QListWidget::updateGeometries();
        setFixedHeight(contentsSize().height() + 2 * (frameWidth() + spacing()) + 2);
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
void addWorld(QListWidget& list, const QString& file, const QString& picture) {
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
        list.item(list.count() - 1)->setData(Qt::DecorationRole, QPixmap(picture));
    }
}

QListWidget* addSection(QVBoxLayout& page, const char* name, const QString& title) {
    auto* heading = new QLabel(title);
    heading->setStyleSheet("font-weight: 600; font-size: 11pt; margin: 8px 2px 0 2px");
    auto* list = new CardList;
    list->setObjectName(name);
    list->setAccessibleName(title);
    page.addWidget(heading);
    page.addWidget(list);
    return list;
}

} // namespace

WelcomePage::WelcomePage(QWidget* parent) : QScrollArea(parent) {
    setObjectName("welcome");
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    auto* contents = new QWidget;
    auto* page = new QVBoxLayout(contents);
    page->setContentsMargins(14, 12, 4, 12);
    auto* grid = new QGridLayout;
    grid->setContentsMargins(6, 0, 10, 0);
    page->addLayout(grid);
    auto* title = new QLabel("Populace");
    title->setStyleSheet("font-size: 18pt; font-weight: 600");
    auto* lead =
        new QLabel(tr("Begin from a template, or open a sample and press Play to walk in."));
    lead->setWordWrap(true);
    auto* open = new QPushButton(iconNamed("open"), tr("Open a World…"));
    connect(open, &QPushButton::clicked, this, &WelcomePage::openRequested);
    grid->addWidget(title, 0, 0, 1, 2);
    grid->addWidget(open, 0, 2, Qt::AlignRight);
    grid->addWidget(lead, 1, 0, 1, 3);

    recent_ = addSection(*page, "recentFiles", tr("Recent"));
    recentHeading_ = page->itemAt(page->count() - 2)->widget();
    QListWidget* templates = addSection(*page, "templates", tr("New from a template"));
    for (const QFileInfo& file : QDir(":/templates").entryInfoList({"*.yaml"})) {
        addWorld(*templates, file.filePath(), file.path() + '/' + file.baseName() + ".jpg");
    }
    QListWidget* samples = addSection(*page, "samples", tr("Samples"));
    const QDir shipped(programFolder().parent_path() / "share/populace/projects");
    QFileInfoList folders = shipped.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
    const auto isToSeeFirst = [](const QFileInfo& folder) { return folder.fileName() == "square"; };
    std::stable_partition(folders.begin(), folders.end(), isToSeeFirst);
    for (const QFileInfo& folder : folders) {
        addWorld(*samples, folder.canonicalFilePath() + "/world.yaml",
                 folder.filePath() + "/preview.jpg");
    }
    page->addStretch();
    setWidget(contents);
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
    QScrollArea::showEvent(event);
    recent_->clear();
    for (const QString& file : preferences::recentFiles()) {
        const QFileInfo info(file);
        addEntry(*recent_, file, info.dir().dirName() + '/' + info.fileName(), info.path());
    }
    recent_->setVisible(recent_->count() > 0);
    recentHeading_->setVisible(recent_->count() > 0);
}

} // namespace populace
