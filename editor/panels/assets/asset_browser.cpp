#include "panels/assets/asset_browser.h"

#include "asset/bounding_box.h"
#include "core/language.h"
#include "document/edit_target.h"
#include "document/qt_text.h"
#include "operations/authoring.h"
#include "panels/placeholder_view.h"
#include "panels/tool_drag.h"
#include "schema/describe.h"
#include "storage/body_fixes.h"
#include "tools/click_tools.h"
#include "workbench/thumbnails.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPushButton>
#include <QStyle>
#include <QTextDocument>

namespace populace {
namespace {

constexpr int thumbnailSize = 52;

class AssetList : public WithPlaceholder<QListWidget> {
public:
    AssetList(QString placeholder, std::function<void()> drag)
        : WithPlaceholder(std::move(placeholder)), drag_(std::move(drag)) {
        setDragEnabled(true);
    }

protected:
    void startDrag(Qt::DropActions /*actions*/) override { drag_(); }

private:
    std::function<void()> drag_;
};

/// Includes a model's size, since a file's units are seldom what one expects.
QString describe(Kind kind, const Asset& asset) {
    QString noun = toQString(translated(infoOf(kind).noun));
    if (kind == Kind::Model) {
        const Vec3 size = boundingBoxOf(asset.mesh).size();
        const auto metres = [](float length) {
            return QLocale().toString(length, 'f', length < 1 ? 2 : length < 10 ? 1 : 0);
        };
        return noun + '\n' +
               AssetBrowser::tr("%1 × %2 × %3 m")
                   .arg(metres(size.x), metres(size.y), metres(size.z));
    }
    if (kind == Kind::Clip && !asset.clips.empty()) {
        return AssetBrowser::tr("%1, %L2 s")
            .arg(noun)
            .arg(asset.clips.front().seconds(), 0, 'f', 1);
    }
    return noun;
}

} // namespace

AssetBrowser::AssetBrowser(Workbench& bench, QWidget* parent)
    : QWidget(parent), bench_(bench),
      list_(new AssetList(
          tr("Nothing is imported yet. Drop clips, characters, models or sounds on the window."),
          [this] {
              if (place_->isEnabled()) {
                  startPlacing();
                  dragTool(*list_, bench_.toolbox);
              }
          })),
      fixOriginButton_(new QPushButton(tr("Fix Origin and Facing"))),
      fixUpAxisButton_(new QPushButton(tr("Convert from Z-Up"))) {
    setObjectName("assets");
    list_->setObjectName("assetList");
    list_->setAccessibleName(tr("Assets"));
    list_->setIconSize({thumbnailSize, thumbnailSize});
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(list_);
    fixOriginButton_->setObjectName("standUp");
    connect(fixOriginButton_, &QPushButton::clicked, this,
            [this] { fixSelected(BodyFix::Conventions); });
    layout->addWidget(fixOriginButton_);
    fixUpAxisButton_->setObjectName("tipUp");
    fixUpAxisButton_->setToolTip(
        tr("For a model that lies on its back, since it was made with Z up."));
    connect(fixUpAxisButton_, &QPushButton::clicked, this, [this] { fixSelected(BodyFix::ZUp); });
    layout->addWidget(fixUpAxisButton_);
    auto* row = new QHBoxLayout;
    layout->addLayout(row);
    const auto add = [&](const char* name, const QString& label, const QString& tip,
                         const auto& slot) {
        auto* button = new QPushButton(label);
        button->setObjectName(name);
        button->setToolTip(tip);
        button->setMinimumWidth(fontMetrics().horizontalAdvance(label) + 12);
        connect(button, &QPushButton::clicked, this, slot);
        row->addWidget(button);
        return button;
    };
    add("importAsset", tr("Import…"), tr("Imports files into the world."),
        [this] { Q_EMIT importRequested(); });
    place_ = add("placeAsset", tr("Place"), tr("Places the asset where you next click the ground."),
                 [this] { startPlacing(); });
    relink_ =
        add("relinkAsset", tr("Relink…"), tr("Reimports the asset from a moved or newer file."),
            [this] { Q_EMIT relinkRequested(bench_.document.selection().handle); });

    connect(&thumbnailTimer_, &QTimer::timeout, this, &AssetBrowser::renderNextThumbnail);
    connect(&bench.document, &Document::selectionChanged, this, &AssetBrowser::followSelection);
    connect(&bench.document, &Document::changed, this, [this](Changes changes) {
        if (changes.assets) {
            refill();
        }
    });
    connect(list_, &QListWidget::currentRowChanged, this, [this](int chosen) {
        if (chosen >= 0) {
            bench_.document.select({handles_.at(static_cast<std::size_t>(chosen))});
        }
    });
    connect(list_, &QListWidget::itemDoubleClicked, place_, &QPushButton::click);
}

void AssetBrowser::setShown(bool shown) {
    shown_ = shown;
    renderNextThumbnail();
}

void AssetBrowser::refill() {
    const Document& document = bench_.document;
    const QSignalBlocker silence(list_);
    list_->clear();
    handles_.clear();
    for (const Kind kind : assetKinds) {
        for (const auto& [handle, record] : document.world().all(kind)) {
            const auto entry = resolve<AssetEntry>(*record);
            const auto asset = document.project().assets.find(entry.id);
            const bool missing = asset == document.project().assets.end();
            const QString what =
                missing ? tr("%1, missing").arg(toQString(translated(infoOf(kind).noun)))
                        : describe(kind, *asset->second);
            auto* item = new QListWidgetItem(toQString(entry.id) + '\n' + what, list_);
            item->setToolTip(Qt::convertFromPlainText(
                missing ? tr("%1 was not found. Relink it.").arg(toQString(entry.file))
                        : tr("From %1").arg(toQString(entry.source))));
            item->setSizeHint({thumbnailSize, thumbnailSize + 4});
            if (missing || thumbnails_.contains(entry.file)) {
                item->setIcon(missing ? style()->standardIcon(QStyle::SP_MessageBoxWarning)
                                      : thumbnails_[entry.file]);
            }
            handles_.push_back(handle);
        }
    }
    followSelection();
    thumbnailTimer_.start();
}

/// Renders one at a time, so that a long list does not block the window.
void AssetBrowser::renderNextThumbnail() {
    thumbnailTimer_.stop();
    for (int row = 0; shown_ && row < list_->count(); ++row) {
        if (QListWidgetItem* item = list_->item(row); item->icon().isNull()) {
            const Handle handle = handles_[static_cast<std::size_t>(row)];
            const QImage picture =
                thumbnailOf(bench_.document, bench_.sceneSync, handle, 2 * thumbnailSize);
            item->setIcon(thumbnails_[bench_.document.world().find(handle)->text(
                              keyOf<&AssetEntry::file>())] =
                              picture.isNull() ? style()->standardIcon(QStyle::SP_FileIcon)
                                               : QPixmap::fromImage(picture));
            thumbnailTimer_.start();
            return;
        }
    }
}

void AssetBrowser::followSelection() {
    const Document& document = bench_.document;
    const auto found = std::ranges::find(handles_, document.selection().handle);
    const bool chosen = found != handles_.end() && document.world().find(*found) != nullptr;
    const QSignalBlocker silence(list_);
    list_->setCurrentRow(chosen ? static_cast<int>(found - handles_.begin()) : -1);
    const std::shared_ptr<const Asset> body = selectedBody();
    const Diagnostics broken = body ? checkConventions(*body) : Diagnostics();
    fixOriginButton_->setVisible(!broken.empty());
    fixUpAxisButton_->setVisible(body && document.selection().handle.kind == Kind::Model);
    fixOriginButton_->setToolTip("<p>" + toQString(toText(broken)).toHtmlEscaped() + "</p>");
    relink_->setEnabled(chosen);
    place_->setEnabled(chosen &&
                       document.project().assets.contains(idOf(document.world(), {*found})));
}

std::shared_ptr<const Asset> AssetBrowser::selectedBody() const {
    const Project& project = bench_.document.project();
    const Selection& selection = bench_.document.selection();
    const auto asset =
        selection.handle.kind == Kind::Model || selection.handle.kind == Kind::Character
            ? project.assets.find(idOf(project.world, selection))
            : project.assets.end();
    return asset != project.assets.end() && !project.file.empty() ? asset->second : nullptr;
}

void AssetBrowser::fixSelected(BodyFix fix) {
    Document& document = bench_.document;
    if (const auto fixing = fixBody(document.project(), document.selection().handle, fix)) {
        document.commit(*fixing);
    } else {
        Q_EMIT messagePosted(toQString(toText(fixing.diagnostics())).trimmed());
    }
}

void AssetBrowser::startPlacing() {
    Document& document = bench_.document;
    bench_.toolbox.activateTool(
        "asset", makePlaceTool(tr("Click the ground to place %1")
                                   .arg(toQString(idOf(document.world(), document.selection()))),
                               [&document, asset = document.selection().handle](const Vec3& point,
                                                                                float heading) {
                                   placeAsset(document, asset, point, heading);
                               }));
}

} // namespace populace
