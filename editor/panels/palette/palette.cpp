#include "panels/palette/palette.h"

#include "play/likeness.h"
#include "tools/breeding.h"

namespace populace {

Palette::Palette(const Document& document, std::function<Theatre&()> theatre, QWidget* parent)
    : QListWidget(parent), document_(document), theatre_(std::move(theatre)) {
    setObjectName("palette");
    setAccessibleName(tr("Presets"));
    setIconSize({44, 44});
    setSpacing(1);
    for (const Preset& preset : presets()) {
        (new QListWidgetItem(QString::fromStdString(preset.label), this))
            ->setToolTip(QString::fromStdString(preset.help));
    }
    const auto choose = [this](QListWidgetItem* item) {
        Q_EMIT chosen(presets().at(static_cast<std::size_t>(row(item))));
    };
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
}

void Palette::setShown(bool shown) {
    if (!shown || !item(0)->icon().isNull()) {
        return;
    }
    for (int i = 0; const Preset& preset : presets()) {
        const Profile profile =
            typicalOf(speciesOf(preset, document_.plugins().catalogue()), Random()[preset.id]);
        item(i++)->setIcon(
            QPixmap::fromImage(likenessOf(theatre_(), profile, 2 * iconSize(), radians(-14))));
    }
}

} // namespace populace
