#pragma once

#include <QTextBrowser>

namespace populace {

/// A heading's link anchor: "The top of a `visit`" becomes "the-top-of-a-visit".
QString anchorOf(const QString& heading);

/// Shows the manual's Markdown, and follows its links.
class ManualPage : public QTextBrowser {
    Q_OBJECT
public:
    ManualPage();

protected:
    void doSetSource(const QUrl& url, QTextDocument::ResourceType type) override;
    QVariant loadResource(int type, const QUrl& name) override;

private:
    void applyStyle();
};

} // namespace populace
