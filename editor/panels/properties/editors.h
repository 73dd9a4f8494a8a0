#pragma once

#include "schema/property.h"

#include <QStringList>

#include <functional>

class QSlider;
class QWidget;

namespace populace {

/// A widget for one plain value.
struct Editor {
    QWidget* widget = nullptr;
    /// Shows a value, or that there is none. `ids` are those that a reference could name.
    std::function<void(const std::optional<Value>& value, const QStringList& ids)> show;
    QSlider* slider = nullptr; ///< Goes beside the widget, if there is one.
};

/// Is given what the user entered. None asks for the inherited value back.
using Commit = std::function<void(const std::optional<Value>&)>;

/// Chooses the widget by the property's type alone.
Editor makeEditor(const Property& property, const Commit& commit);

} // namespace populace
