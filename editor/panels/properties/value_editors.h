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

/// A sheet fills its lists after every edit, so they hold no more than this until they are opened.
constexpr qsizetype idsInAClosedList = 200;
constexpr qsizetype allIds = std::numeric_limits<qsizetype>::max();

/// The first ids that a reference could name.
QStringList idsFor(const Property& property, const World& world, qsizetype most = idsInAClosedList);

/// A combo box that ignores the mouse wheel, so that scrolling the sheet past it changes nothing.
class NoWheelComboBox : public QComboBox {
    Q_OBJECT
public:
    NoWheelComboBox();

    void showPopup() override;

Q_SIGNALS:
    void aboutToShowPopup();

protected:
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace populace
