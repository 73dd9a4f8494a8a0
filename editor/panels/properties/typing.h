#pragma once

#include <functional>

class QLineEdit;

namespace populace {

/// Runs `action` when something has been typed into the field and is entered. From then on, until
/// more is typed, Undo and Redo in the field are the world's.
void onTextCommitted(QLineEdit* field, const std::function<void()>& action);

} // namespace populace
