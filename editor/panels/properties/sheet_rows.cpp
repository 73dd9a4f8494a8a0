#include "panels/properties/sheet_rows.h"

#include "core/language.h"
#include "panels/properties/range_slider.h"
#include "schema/validate.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace populace {

void SheetEditor::change(const std::string& what, const std::function<void(EditTarget&)>& change) {
    const World& world = document_.world();
    std::erase_if(selections_,
                  [&](const Selection& one) { return world.find(one.handle) == nullptr; });
    EditTargets editTargets = editTargetsOf(world, selections_);
    std::ranges::for_each(editTargets, change);
    document_.commit(
        transactionFor(world, editTargets,
                       say("Change the {} of {}", midSentence(what), nameOf(world, selections_))),
        sliderGesture_);
}

void SheetEditor::trackSlider(RangeSlider* slider) {
    QObject::connect(slider, &RangeSlider::pressed,
                     [this] { sliderGesture_ = document_.beginGesture(); });
    QObject::connect(slider, &RangeSlider::released, [this] { sliderGesture_ = 0; });
}

SheetRow::SheetRow(QGridLayout& grid, SheetEditor& sheetEditor, const Property& property,
                   const QString& name, const QString& title, ValueEditor made)
    : label(new QLabel(title)), editor(std::move(made)), revert(newRevertButton(name, title)) {
    const int row = grid.rowCount();
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setToolTip(toolTipFor(property));
    grid.addWidget(label, row, 0);

    auto* beside = new QHBoxLayout;
    beside->setSpacing(2);
    grid.addLayout(beside, row, 1);
    if (RangeSlider* slider = editor.slider) {
        slider->setObjectName(name + ".slider");
        slider->setAccessibleName(title);
        sheetEditor.trackSlider(slider);
        beside->addWidget(slider, 2);
    }
    if (QWidget* widget = editor.widget) {
        widget->setObjectName(name);
        widget->setAccessibleName(title);
        widget->setToolTip(label->toolTip());
        widget->setSizePolicy(QSizePolicy::Ignored, widget->sizePolicy().verticalPolicy());
        beside->addWidget(widget, 3);
    }

    grid.addWidget(revert, row, 2);
}

void SheetRow::showOrigin(bool own, bool inherited) const {
    QFont font = label->font();
    font.setWeight(own ? QFont::DemiBold : QFont::Normal);
    font.setItalic(inherited);
    label->setFont(font);
    label->setStatusTip(own ? QObject::tr("Bold: the value is set here.")
                        : inherited
                            ? QObject::tr("Italic: the value is inherited from the species.")
                            : QString());
    revert->setVisible(own);
}

QToolButton* newRevertButton(const QString& name, const QString& title) {
    auto* revert = new QToolButton;
    revert->setObjectName(name + ".revert");
    revert->setText("↺");
    revert->setToolTip(QObject::tr("Revert to the inherited value"));
    revert->setAccessibleName(QObject::tr("Revert %1").arg(title));
    revert->setAutoRaise(true);
    revert->setFocusPolicy(Qt::TabFocus);
    QSizePolicy policy = revert->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    revert->setSizePolicy(policy);
    return revert;
}

QString toolTipFor(const Property& property) {
    QString tip = QString::fromStdString(property.help);
    if (property.type == Type::Number) {
        tip +=
            ' ' + QObject::tr(
                      "It is %1. Type “1 to 2” for a range, or “*0.8”, “+2” or “+-2” to adjust it.")
                      .arg(QString::fromStdString(describeExpected(property)));
    }
    return "<p>" + tip.toHtmlEscaped() + "</p>";
}

void discardPage(QWidget* page) {
    if (page != nullptr) {
        for (QObject* child : page->findChildren<QObject*>()) {
            child->blockSignals(true);
        }
        page->setParent(nullptr);
        page->deleteLater();
    }
}

} // namespace populace
