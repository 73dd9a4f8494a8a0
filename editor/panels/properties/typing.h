#pragma once

#include <functional>

class QLineEdit;

namespace populace {

/// Runs `action` when text has been typed into the field and committed. From then on, until more is
/// typed, Undo and Redo in the field go to the document.
void onTextCommitted(QLineEdit* field, const std::function<void()>& action);

} // namespace populace
