#pragma once

#include <QTextBrowser>

namespace populace {

/// What a link calls a heading: "The top of a `visit`" is "the-top-of-a-visit".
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
