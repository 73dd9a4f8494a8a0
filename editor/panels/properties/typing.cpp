#include "panels/properties/typing.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace populace {
namespace {

/// A line edit claims the Undo and Redo shortcuts even when it has nothing to undo.
class UndoShortcutFilter : public QObject {
public:
    explicit UndoShortcutFilter(QLineEdit* field) : QObject(field), field_(field) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride || field_->isModified()) {
            return false;
        }
        const auto* key = static_cast<QKeyEvent*>(event);
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    }

private:
    QLineEdit* field_;
};

} // namespace

void onTextCommitted(QLineEdit* field, const std::function<void()>& action) {
    QWidget* focused = field->focusProxy() != nullptr ? field->focusProxy() : field;
    focused->installEventFilter(new UndoShortcutFilter(field));
    QObject::connect(field, &QLineEdit::editingFinished, field, [field, action] {
        if (field->isModified()) {
            field->setModified(false);
            action();
        }
    });
}

} // namespace populace
