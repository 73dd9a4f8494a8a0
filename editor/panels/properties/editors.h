#pragma once

#include "document/subject.h"

#include <QComboBox>

#include <functional>

namespace populace {

class RangeSlider;

/// A widget for one plain value.
struct Editor {
    QWidget* widget = nullptr;
    /// Shows a value, or that there is none or several. `ids` are those that a reference could
    /// name.
    std::function<void(const Common& common, const QStringList& ids)> show;
    RangeSlider* slider = nullptr; ///< Goes beside the widget, if there is one.
};

/// What the user made of one subject's value, which is null if it has none. None asks for the
/// inherited value back.
using Amendment = std::function<std::optional<Value>(const Value* present)>;
using Commit = std::function<void(const Amendment&)>;

/// Gives them all one value.
Amendment always(std::optional<Value> value);

/// Chooses the widget by the property's type alone.
Editor makeEditor(const Property& property, const Commit& commit);

/// A field and a slider, even for a number that has names.
Editor numberEditor(const Property& property, const Commit& commit);

/// The ids that a reference could name. One to more things than a list can hold is typed.
QStringList idsFor(const Property& property, const World& world);

/// Leaves the wheel to the sheet, so that scrolling past changes nothing.
class Picker : public QComboBox {
public:
    Picker();

protected:
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace populace
