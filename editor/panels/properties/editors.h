#pragma once

#include "document/subject.h"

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

/// What the user made of one subject's value, which is null if it has none. None asks for the
/// inherited value back.
using ValueEdit = std::function<std::optional<Value>(const Value* present)>;
using CommitCallback = std::function<void(const ValueEdit&)>;

/// Gives them all one value.
ValueEdit constantEdit(std::optional<Value> value);

/// Chooses the widget by the property's type alone.
ValueEditor makeEditor(const Property& property, const CommitCallback& commit);

/// A field and a slider, even for a number that has names.
ValueEditor numberEditor(const Property& property, const CommitCallback& commit);

/// The ids that a reference could name. One to more things than a list can hold is typed.
QStringList idsFor(const Property& property, const World& world);

/// Leaves the wheel to the sheet, so that scrolling past changes nothing.
class NoWheelComboBox : public QComboBox {
public:
    NoWheelComboBox();

protected:
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace populace
