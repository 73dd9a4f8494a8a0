#include "help/manual_page.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace populace {
namespace {

constexpr int maxImageWidth = 680;

void styleTable(QTextTable& table, const QPalette& palette) {
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(0);
    format.setCellPadding(4);
    format.setTopMargin(8);
    format.setBottomMargin(8);
    table.setFormat(format);

    QTextTableCellFormat ruled;
    ruled.setBottomBorder(1);
    ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    ruled.setBottomBorderBrush(palette.mid());
    for (int cell = 0; cell < table.rows() * table.columns(); ++cell) {
        table.cellAt(cell / table.columns(), cell % table.columns()).setFormat(ruled);
    }
}

/// Qt's reader of Markdown gives a heading no anchor.
void styleHeading(const QTextBlock& heading) {
    QTextCursor cursor(heading);
    QTextBlockFormat spacing;
    spacing.setTopMargin(heading.position() > 0 ? 18 : 0);
    spacing.setBottomMargin(6);
    cursor.mergeBlockFormat(spacing);

    QTextCharFormat anchor;
    anchor.setAnchor(true);
    anchor.setAnchorNames({anchorOf(heading.text())});
    cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
    cursor.mergeCharFormat(anchor);
}

} // namespace

QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation("[^\\w -]");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

ManualPage::ManualPage() {
    setObjectName("manualPage");
    setAccessibleName(tr("Manual"));
    setOpenExternalLinks(true);
    document()->setDocumentMargin(16);
}

void ManualPage::doSetSource(const QUrl& url, QTextDocument::ResourceType type) {
    QTextBrowser::doSetSource(url, type);
    applyStyle();
    scrollToAnchor(url.fragment());
}

QVariant ManualPage::loadResource(int type, const QUrl& name) {
    QVariant bytes = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::ImageResource) {
        return bytes;
    }
    QImage picture = QImage::fromData(bytes.toByteArray());
    if (picture.width() > maxImageWidth) {
        picture = picture.scaledToWidth(qRound(maxImageWidth * devicePixelRatio()),
                                        Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
    }
    return picture;
}

void ManualPage::applyStyle() {
    QTextCursor editing(document());
    editing.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0) {
            styleHeading(block);
        }
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            styleTable(*table, palette());
        }
    }
    editing.endEditBlock();
}

} // namespace populace
