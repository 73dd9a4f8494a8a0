#pragma once

#include "document/edit_target.h"

#include <QComboBox>

#include <functional>

namespace populace {

class RangeSlider;

/// A widget for one plain value.
struct ValueEditor {
    QWidget* widget = nullptr;
    /// Shows a value, or that there is none or several. `ids` are those that a reference could
    /// name.
    std::function<void(const CommonValue& common, const QStringList& ids)> show;
    RangeSlider* slider = nullptr; ///< Goes beside the widget, if there is one.
};

/// A user's edit, as a function of one target's current value, which is null if it has none.
/// Returning no value resets it to the inherited one.
using ValueEdit = std::function<std::optional<Value>(const Value* present)>;
using CommitCallback = std::function<void(const ValueEdit&)>;

/// An edit that gives every target the same value.
ValueEdit constantEdit(std::optional<Value> value);

/// Chooses the widget by the property's type alone.
ValueEditor makeEditor(const Property& property, const CommitCallback& commit);

/// A field and a slider, even for a number that has names.
ValueEditor numberEditor(const Property& property, const CommitCallback& commit);

/// The ids that a reference could name. An open-ended reference lists only the first few hundred,
/// and the rest must be typed.
QStringList idsFor(const Property& property, const World& world);

/// A combo box that ignores the mouse wheel, so that scrolling the sheet past it changes nothing.
class NoWheelComboBox : public QComboBox {
public:
    NoWheelComboBox();

protected:
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace populace
