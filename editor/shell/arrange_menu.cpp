#include "shell/arrange_menu.h"

#include "document/folder_edits.h"
#include "document/qt_text.h"
#include "shell/actions.h"
#include "tools/arrange.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace populace {
namespace {

void askForArray(Document& document, QWidget* window) {
    auto* dialog = new QDialog(window);
    dialog->setWindowTitle(tr("Array"));
    auto* grid = new QGridLayout(dialog);
    grid->addWidget(new QLabel(tr("Count")), 0, 1);
    grid->addWidget(new QLabel(tr("Spacing")), 0, 2);
    const Vec2 size = onGround(boxOfSelection(document).size());
    std::array<QSpinBox*, 2> counts{new QSpinBox, new QSpinBox};
    std::array<QDoubleSpinBox*, 2> spacings{new QDoubleSpinBox, new QDoubleSpinBox};
    for (int row = 0; const QString& label : {tr("Along X"), tr("Along Z")}) {
        QSpinBox* count = counts.at(static_cast<std::size_t>(row));
        count->setObjectName(QString("arrayCount%1").arg(row));
        count->setAccessibleName(label + ": " + tr("Count"));
        count->setRange(1, 50);
        count->setValue(row == 0 ? 3 : 1);
        QDoubleSpinBox* spacing = spacings.at(static_cast<std::size_t>(row));
        spacing->setObjectName(QString("arraySpacing%1").arg(row));
        spacing->setAccessibleName(label + ": " + tr("Spacing"));
        spacing->setRange(-500, 500);
        spacing->setSuffix(' ' + tr("m"));
        spacing->setValue(std::ceil(size[row] + 1));
        grid->addWidget(new QLabel(label), ++row, 0);
        grid->addWidget(count, row, 1);
        grid->addWidget(spacing, row, 2);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setObjectName("arrayAccept");
    grid->addWidget(buttons, 3, 0, 1, 3);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, dialog, [&document, counts, spacings] {
        const Status added =
            arraySelection(document, {{counts[0]->value(), counts[1]->value()},
                                      {spacings[0]->value(), spacings[1]->value()}});
        if (!added) {
            Q_EMIT document.editRejected(toQString(added.diagnostics().front().message));
        }
    });
    QObject::connect(dialog, &QDialog::finished, dialog, &QObject::deleteLater);
    dialog->open();
}

} // namespace

void fillArrangeMenu(QMenu* menu, Document& document, QWidget* window) {
    std::vector<std::pair<QAction*, std::size_t>> fewestSelected;
    const auto add = [&](const QString& name, const QString& text, const QKeySequence& keys,
                         std::size_t fewest, const auto& slot) {
        fewestSelected.emplace_back(addCommand(menu, qPrintable(name), text, keys, slot), fewest);
    };
    for (const int axis : {0, 2}) {
        const QChar letter = QString("XYZ").at(axis);
        for (const auto& [edge, text] : {std::pair(Edge::Low, tr("Align to the Lowest %1")),
                                         {Edge::Middle, tr("Align the Middles in %1")},
                                         {Edge::High, tr("Align to the Highest %1")}}) {
            add(QString("align%1%2").arg(letter).arg(static_cast<int>(edge)), text.arg(letter), {},
                2, [&document, axis, side = edge] { alignSelection(document, axis, side); });
        }
        menu->addSeparator();
    }
    add("distribute", tr("Distribute Evenly"), {}, 3, [&] { distributeSelection(document); });
    add("array", tr("Array…"), {}, 1, [&document, window] { askForArray(document, window); });
    add("drop", tr("Drop to the Surface"), tr("Ctrl+End"), 1, [&] { dropSelection(document); });
    const auto enable = [fewestSelected, &document] {
        for (const auto& [action, fewest] : fewestSelected) {
            action->setEnabled(goesInFolders(document.selection().handle.kind) &&
                               document.selections().size() >= fewest);
        }
    };
    QObject::connect(&document, &Document::selectionChanged, menu, enable);
    enable();
}

} // namespace populace
