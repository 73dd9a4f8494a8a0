#include "panels/properties/value_editors.h"

#include "document/names.h"
#include "panels/properties/range_slider.h"
#include "panels/properties/typing.h"
#include "panels/properties/value_text.h"
#include "schema/lookup.h"
#include "world/variety.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QWheelEvent>

namespace populace {
namespace {

QString mixedWord() {
    return QObject::tr("mixed");
}

/// What is being typed is left alone, since the world may change under it in play.
void setFieldText(QLineEdit* field, const QString& text, const QString& placeholder) {
    field->setPlaceholderText(placeholder);
    if (field->text() != text && !field->isModified()) {
        field->setText(text);
        field->setCursorPosition(0);
    }
}

QString textOf(const Property& property, const CommonValue& common) {
    const QString text =
        common.value && !common.mixed() ? formatValue(property, *common.value) : QString();
    return property.key == idKey || !property.refersTo.empty() ? withNames(text) : text;
}

QString wordForNoValue(const CommonValue& common, const QString& otherwise) {
    return common.guess.empty() ? otherwise : QString::fromStdString(common.guess);
}

ValueEdit editFromText(const Property& property, const QString& text) {
    if (const auto adjustment = RelativeEdit::parse(text);
        adjustment && property.type != Type::Text) {
        return [&property, by = *adjustment](const Value* present) {
            return present != nullptr ? std::optional(by.applyTo(property, *present))
                                      : std::nullopt;
        };
    }
    return constantEdit(text.trimmed().isEmpty() ? std::nullopt
                                                 : std::optional(parseTypedValue(property, text)));
}

QLineEdit* newField(const Property& property, bool withUnit) {
    auto* field = new QLineEdit;
    field->setMinimumWidth(36);
    if (withUnit && !property.unit.empty()) {
        auto* unit = new QLabel(QString::fromStdString(property.unit));
        unit->setForegroundRole(QPalette::PlaceholderText);
        auto* inside = new QHBoxLayout(field);
        inside->setContentsMargins(0, 0, 4, 0);
        inside->addWidget(unit, 0, Qt::AlignRight);
        field->setTextMargins(0, 0, unit->sizeHint().width() + 2, 0);
    }
    return field;
}

ValueEditor textEditor(const Property& property, const CommitCallback& commit) {
    QLineEdit* field = newField(property, true);
    onTextCommitted(field,
                    [&property, field, commit] { commit(editFromText(property, field->text())); });
    return {field, [&property, field](const CommonValue& common, const QStringList&) {
                setFieldText(field, textOf(property, common),
                             common.mixed() ? mixedWord()
                                            : wordForNoValue(common, QObject::tr("none")));
            }};
}

ValueEditor flagEditor(const CommitCallback& commit) {
    auto* box = new QCheckBox;
    QObject::connect(box, &QCheckBox::clicked, box,
                     [commit](bool checked) { commit(constantEdit(checked)); });
    return {box, [box](const CommonValue& common, const QStringList&) {
                box->setTristate(common.mixed());
                box->setCheckState(common.mixed()                ? Qt::PartiallyChecked
                                   : common.value == Value(true) ? Qt::Checked
                                                                 : Qt::Unchecked);
            }};
}

/// For a choice, a reference, or a number with names.
ValueEditor listEditor(const Property& property, const CommitCallback& commit) {
    auto* picker = new NoWheelComboBox;
    const bool typed = property.type == Type::Number || property.openEnded;
    const bool mayBeNone =
        !property.required && (property.type == Type::Text || !property.defaultValue);
    const auto take = [&property, picker, commit, mayBeNone] {
        const bool isListed = picker->currentText() == picker->itemText(picker->currentIndex());
        const QVariant id = isListed ? picker->currentData() : QVariant();
        commit(mayBeNone && isListed && picker->currentIndex() == 0
                   ? constantEdit({})
                   : editFromText(property, id.isValid() ? id.toString() : picker->currentText()));
    };
    QObject::connect(picker, &QComboBox::activated, picker, take);
    picker->setPlaceholderText(mixedWord());
    if (typed) {
        picker->setEditable(true);
        picker->setInsertPolicy(QComboBox::NoInsert);
        onTextCommitted(picker->lineEdit(), take);
    }
    return {
        picker, [&property, picker, mayBeNone](const CommonValue& common, const QStringList& ids) {
            picker->clear();
            const bool lacksAccessories = ids.isEmpty() && &property == &rowOf<&Accessory::model>();
            const QString none =
                lacksAccessories ? QObject::tr("(see the Library)") : QObject::tr("(none)");
            picker->addItems(QStringList(mayBeNone ? 1 : 0, wordForNoValue(common, none)));
            for (const Name& name : property.names) {
                picker->addItem(QString::fromStdString(name.label),
                                QString::fromStdString(name.label));
            }
            const QString chosen =
                common.value && !common.mixed() ? formatValue(property, *common.value) : QString();
            for (const QString& id : ids) {
                picker->addItem(withNames(id), id);
            }
            if (!chosen.isEmpty() && picker->findData(chosen) < 0) {
                picker->addItem(withNames(chosen), chosen);
            }
            picker->setCurrentIndex(common.mixed() ? -1 : std::max(picker->findData(chosen), 0));
            if (QLineEdit* field = picker->lineEdit()) {
                field->setCursorPosition(0);
            }
        }};
}

glm::dvec3 numbersOf(const Value* point) {
    const auto* flat = point != nullptr ? point->as<glm::dvec2>() : nullptr;
    return flat != nullptr    ? glm::dvec3(*flat, 0)
           : point != nullptr ? std::get<glm::dvec3>(*point)
                              : glm::dvec3(0);
}

/// Changes one component of a point, and keeps each target's other components.
ValueEdit axisEditFromText(const Property& property, const QString& text, int axis) {
    const auto adjustment = RelativeEdit::parse(text);
    const Value typed = text.trimmed().isEmpty() ? 0.0 : parseTypedValue(property, text);
    return [=, flat = property.type == Type::Pair](const Value* present) -> std::optional<Value> {
        if (adjustment ? present == nullptr : typed.as<double>() == nullptr) {
            return adjustment ? std::nullopt : std::optional(typed);
        }
        glm::dvec3 point = numbersOf(present);
        point[axis] = adjustment ? adjustment->applyTo(point[axis]) : *typed.as<double>();
        return flat ? Value(glm::dvec2(point)) : Value(point);
    };
}

ValueEditor pointEditor(const Property& property, const CommitCallback& commit) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    std::vector<QLineEdit*> fields;
    for (int axis = 0; const char* name : property.type == Type::Pair
                                              ? std::vector{"x", "z"}
                                              : std::vector{"x", "y", "z"}) {
        QLineEdit* field = fields.emplace_back(newField(property, false));
        field->setObjectName(name);
        field->setAccessibleName(QString::fromStdString(property.label + ' ' + name));
        layout->addWidget(field);
        onTextCommitted(field, [&property, field, commit, axis] {
            commit(axisEditFromText(property, field->text(), axis));
        });
        ++axis;
    }
    auto* unit = new QLabel(QString::fromStdString(property.unit));
    unit->setForegroundRole(QPalette::PlaceholderText);
    layout->addWidget(unit);
    return {row, [&property, fields](const CommonValue& common, const QStringList&) {
                const glm::dvec3 point = numbersOf(common.value ? &*common.value : nullptr);
                for (std::size_t i = 0; i < fields.size(); ++i) {
                    const bool differs = common.differs.at(i);
                    setFieldText(fields[i],
                                 differs || !common.value
                                     ? ""
                                     : formatValue(property, point[static_cast<int>(i)]),
                                 differs ? mixedWord() : fields[i]->objectName());
                }
            }};
}

ValueEditor colourEditor(const Property& property, const CommitCallback& commit) {
    auto* button = new QPushButton;
    QObject::connect(button, &QPushButton::clicked, button, [button, commit] {
        if (const QColor chosen = QColorDialog::getColor(QColor(button->text()), button);
            chosen.isValid()) {
            commit(constantEdit(chosen.name().toStdString()));
        }
    });
    return {button, [&property, button](const CommonValue& common, const QStringList&) {
                const QString text = textOf(property, common);
                button->setText(common.mixed()   ? mixedWord()
                                : text.isEmpty() ? QObject::tr("default")
                                                 : text);
                QPixmap swatch(14, 14);
                swatch.fill(text.isEmpty() ? QColor(Qt::transparent) : QColor(text));
                button->setIcon(swatch);
            }};
}

} // namespace

NoWheelComboBox::NoWheelComboBox() {
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setFocusPolicy(Qt::StrongFocus);
}

void NoWheelComboBox::showPopup() {
    Q_EMIT aboutToShowPopup();
    QComboBox::showPopup();
}

void NoWheelComboBox::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

ValueEdit constantEdit(std::optional<Value> value) {
    return [value = std::move(value)](const Value*) { return value; };
}

ValueEditor numberEditor(const Property& property, const CommitCallback& commit) {
    ValueEditor editor = textEditor(property, commit);
    editor.slider = new RangeSlider(property);
    QObject::connect(
        editor.slider, &RangeSlider::rangeDragged, editor.slider, [commit](Range extent) {
            commit(constantEdit(extent.min == extent.max ? Value(extent.min) : Value(extent)));
        });
    editor.show = [&property, slider = editor.slider,
                   showText = editor.show](CommonValue common, const QStringList& ids) {
        const auto extent = common.value ? extentOf(property, *common.value) : std::nullopt;
        if (extent && extent->min == extent->max) {
            common.value = extent->min;
        }
        showText(common, ids);
        slider->setValue(extent, common.mixed());
    };
    return editor;
}

ValueEditor makeEditor(const Property& property, const CommitCallback& commit) {
    constexpr double maxSliderLimit = 1e9; // Such as a seed's.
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
    return property.type != Type::Text && property.limits.max < maxSliderLimit
               ? numberEditor(property, commit)
               : textEditor(property, commit);
}

QStringList idsFor(const Property& property, const World& world, qsizetype most) {
    QStringList ids;
    for (const std::string& collection : property.refersTo) {
        const auto kind = findCollection(collection);
        for (const auto& [handle, record] : world.all(kind.value_or(Kind::Settings))) {
            if (!kind || ids.size() >= most) {
                break;
            }
            ids << QString::fromStdString(record->text(idKey));
        }
    }
    return ids;
}

} // namespace populace
