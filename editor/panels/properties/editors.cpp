#include "panels/properties/editors.h"

#include "panels/properties/value_text.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QWheelEvent>

namespace populace {
namespace {

/// Leaves the wheel to the sheet, so that scrolling past changes nothing.
class Picker : public QComboBox {
public:
    Picker() {
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setFocusPolicy(Qt::StrongFocus);
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

class Slider : public QSlider {
public:
    Slider() : QSlider(Qt::Horizontal) { setFocusPolicy(Qt::NoFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

void onTyped(QLineEdit* field, const std::function<void()>& action) {
    QObject::connect(field, &QLineEdit::editingFinished, field, [field, action] {
        if (field->isModified()) {
            field->setModified(false);
            action();
        }
    });
}

void showIn(QLineEdit* field, const QString& text) {
    if (field->text() != text) {
        field->setText(text);
        field->setCursorPosition(0);
    }
}

std::optional<Value> entered(const Property& property, const QString& text) {
    return text.trimmed().isEmpty() ? std::nullopt : std::optional(typedValue(property, text));
}

QLineEdit* newField(const Property& property, bool withUnit) {
    auto* field = new QLineEdit;
    field->setMinimumWidth(36);
    if (withUnit && !property.unit.empty()) {
        auto* unit = new QLabel(QString::fromStdString(property.unit));
        unit->setForegroundRole(QPalette::PlaceholderText);
        auto* inside = new QHBoxLayout(field);
        inside->setContentsMargins(0, 0, 5, 0);
        inside->addWidget(unit, 0, Qt::AlignRight);
        field->setTextMargins(0, 0, unit->sizeHint().width() + 4, 0);
    }
    return field;
}

Editor textEditor(const Property& property, const Commit& commit) {
    QLineEdit* field = newField(property, true);
    field->setPlaceholderText(QObject::tr("none"));
    const auto shown = std::make_shared<Value>();
    onTyped(field, [&property, field, commit, shown] {
        const auto adjusted = adjustedValue(*shown, field->text());
        commit(adjusted ? adjusted : entered(property, field->text()));
    });
    return {field,
            [&property, field, shown](const std::optional<Value>& value, const QStringList&) {
                *shown = value.value_or(false);
                showIn(field, value ? shownText(property, *value) : "");
            }};
}

/// For a number from 0 to 1. It stands at the middle of a range.
Editor withSlider(Editor editor, const Commit& commit) {
    constexpr double steps = 100;
    auto* slider = new Slider;
    slider->setMaximum(steps);
    QObject::connect(slider, &QSlider::valueChanged, slider,
                     [commit](int step) { commit(step / steps); });
    editor.slider = slider;
    editor.show = [slider, show = editor.show](const std::optional<Value>& value,
                                               const QStringList& ids) {
        show(value, ids);
        const Value number = value.value_or(0.0);
        const Range* range = number.as<Range>();
        const QSignalBlocker silence(slider);
        slider->setValue(qRound(
            steps * (range != nullptr ? (range->min + range->max) / 2 : std::get<double>(number))));
    };
    return editor;
}

Editor flagEditor(const Commit& commit) {
    auto* box = new QCheckBox;
    QObject::connect(box, &QCheckBox::clicked, box, [commit](bool checked) { commit(checked); });
    return {box, [box](const std::optional<Value>& value, const QStringList&) {
                box->setChecked(value == Value(true));
            }};
}

/// For a choice, a reference, or a number with names.
Editor listEditor(const Property& property, const Commit& commit) {
    auto* picker = new Picker;
    const bool typed = property.type == Type::Number || property.openEnded;
    const bool mayBeNone =
        !property.required && (property.type == Type::Text || !property.fallback);
    const auto take = [&property, picker, commit, mayBeNone] {
        commit(mayBeNone && picker->currentIndex() == 0 ? std::nullopt
                                                        : entered(property, picker->currentText()));
    };
    QObject::connect(picker, &QComboBox::activated, picker, take);
    if (typed) {
        picker->setEditable(true);
        picker->setInsertPolicy(QComboBox::NoInsert);
        onTyped(picker->lineEdit(), take);
    }
    return {picker, [&property, picker, mayBeNone](const std::optional<Value>& value,
                                                   const QStringList& ids) {
                QStringList items = mayBeNone ? QStringList{QObject::tr("(none)")} : QStringList();
                for (const Name& name : property.names) {
                    items << QString::fromStdString(name.label);
                }
                items << ids;
                const QString text = value ? shownText(property, *value) : "";
                if (!text.isEmpty() && !items.contains(text)) {
                    items << text;
                }
                picker->clear();
                picker->addItems(items);
                picker->setCurrentIndex(std::max(static_cast<int>(items.indexOf(text)), 0));
            }};
}

Editor pointEditor(const Property& property, const Commit& commit) {
    const bool flat = property.type == Type::Pair;
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    std::vector<QLineEdit*> fields;
    for (const char* axis : flat ? std::vector{"x", "z"} : std::vector{"x", "y", "z"}) {
        QLineEdit* field = fields.emplace_back(newField(property, false));
        field->setObjectName(axis);
        field->setAccessibleName(QString::fromStdString(property.label + ' ' + axis));
        field->setPlaceholderText(axis);
        layout->addWidget(field);
    }
    const auto take = [&property, fields, commit, flat] {
        glm::dvec3 point(0);
        for (std::size_t i = 0; i < fields.size(); ++i) {
            const Value typed = entered(property, fields[i]->text()).value_or(0.0);
            if (typed.as<double>() == nullptr) {
                commit(typed);
                return;
            }
            point[static_cast<int>(i)] = *typed.as<double>();
        }
        commit(flat ? Value(glm::dvec2(point)) : Value(point));
    };
    for (QLineEdit* field : fields) {
        onTyped(field, take);
    }
    return {row, [&property, fields, flat](const std::optional<Value>& value, const QStringList&) {
                for (int i = 0; QLineEdit * field : fields) {
                    showIn(field,
                           !value ? ""
                                  : shownText(property, flat ? std::get<glm::dvec2>(*value)[i++]
                                                             : std::get<glm::dvec3>(*value)[i++]));
                }
            }};
}

Editor colourEditor(const Property& property, const Commit& commit) {
    auto* button = new QPushButton;
    QObject::connect(button, &QPushButton::clicked, button, [button, commit] {
        if (const QColor chosen = QColorDialog::getColor(QColor(button->text()), button);
            chosen.isValid()) {
            commit(chosen.name().toStdString());
        }
    });
    return {button, [&property, button](const std::optional<Value>& value, const QStringList&) {
                button->setText(value ? shownText(property, *value) : QObject::tr("its own"));
                QPixmap swatch(14, 14);
                swatch.fill(value ? QColor(button->text()) : QColor(Qt::transparent));
                button->setIcon(swatch);
            }};
}

} // namespace

Editor makeEditor(const Property& property, const Commit& commit) {
    switch (property.type) {
    case Type::Flag:
        return flagEditor(commit);
    case Type::Colour:
        return colourEditor(property, commit);
    case Type::Pair:
    case Type::Triple:
        return pointEditor(property, commit);
    default:
        break;
    }
    if (!property.names.empty() || !property.refersTo.empty()) {
        return listEditor(property, commit);
    }
    const bool share =
        property.type == Type::Number && property.limits.min == 0 && property.limits.max == 1;
    return share ? withSlider(textEditor(property, commit), commit) : textEditor(property, commit);
}

} // namespace populace
