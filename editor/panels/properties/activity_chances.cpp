#include "panels/properties/activity_chances.h"

#include "document/names.h"
#include "document/qt_text.h"
#include "schema/lookup.h"
#include "world/entities.h"
#include "world/street_entities.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace populace {
namespace {

/// The last activity in the selection, or else one whose performer is selected. Empty for neither.
std::string selectedActivityOf(const Document& document) {
    const World& world = document.world();
    for (const Selection& one : document.selections() | std::views::reverse) {
        if (one.handle.kind == Kind::Activity) {
            return idOf(world, one);
        }
    }
    const std::string selected = idOf(world, document.selection());
    for (const auto& [handle, activity] : world.all(Kind::Activity)) {
        if (!selected.empty() && activity->text(keyOf<&Activity::performer>()) == selected) {
            return activity->text(idKey);
        }
    }
    return {};
}

} // namespace

ActivityChances::ActivityChances(Document& document, QWidget* parent)
    : QWidget(parent), document_(document) {
    setObjectName("activityChances");
    (new QVBoxLayout(this))->setContentsMargins({});
    connect(&document, &Document::changed, this, &ActivityChances::refresh);
    connect(&document, &Document::selectionChanged, this, &ActivityChances::refresh);
    connect(&document, &Document::editRejected, this, &ActivityChances::refresh);
    refresh();
}

std::vector<ActivityChances::Listing> ActivityChances::findListings() const {
    constexpr std::size_t mostListed = 8;
    const std::string activity = selectedActivityOf(document_);
    const std::string& key = keyOf<&Traits::activities, Species>();
    std::vector<Listing> found;
    for (const auto& [handle, species] : document_.world().all(Kind::Species)) {
        const Value* options = activity.empty() ? nullptr : species->find(key);
        for (std::size_t i = 0; options != nullptr && i < std::get<List>(*options).size(); ++i) {
            const auto& option = std::get<Record>(std::get<List>(*options)[i]);
            if (option.text(keyOf<&ActivityOption::activity>()) == activity &&
                found.size() < mostListed) {
                found.push_back(
                    {handle, species->text(idKey), {key, i, keyOf<&ActivityOption::chance>()}});
            }
        }
    }
    return found;
}

void ActivityChances::refresh() {
    if (std::vector<Listing> listings = findListings(); listings != listings_) {
        listings_ = std::move(listings);
        rebuild();
    }
    setVisible(!listings_.empty());
    for (auto listing = listings_.begin(); const Row& row : rows_) {
        row.widgets->editor.show(
            commonValueOf(editTargetsOf(document_.world(), row.editor.selections()),
                          rowOf<&ActivityOption::chance>(), listing++->chance),
            {});
    }
}

void ActivityChances::rebuild() {
    discardPage(std::exchange(page_, new QWidget));
    rows_.clear();
    layout()->addWidget(page_);
    auto* grid = new QGridLayout(page_);
    grid->setContentsMargins(8, 0, 2, 8);
    grid->setVerticalSpacing(3);
    grid->setColumnMinimumWidth(0, fontMetrics().averageCharWidth() * 16);
    grid->setColumnStretch(1, 1);
    auto* heading = new QLabel(tr("Chance that a passer-by joins in"));
    heading->setStyleSheet("font-weight: 600");
    grid->addWidget(heading, 0, 0, 1, 3);
    const Property& chance = rowOf<&ActivityOption::chance>();
    for (const Listing& listing : listings_) {
        Row& row = rows_.emplace_back(Row{SheetEditor(document_)});
        row.editor.setTargets({{listing.species}});
        const auto commit = [&row, &chance, path = listing.chance](const ValueEdit& valueEdit) {
            row.editor.change(chance.label, [&](EditTarget& species) {
                species.set(path, valueEdit(species.effective(chance, path)));
            });
        };
        row.widgets.emplace(*grid, row.editor, chance, toQString("chance." + listing.id),
                            withNames(listing.id), makeEditor(chance, commit));
        row.widgets->revert->hide();
    }
}

} // namespace populace
