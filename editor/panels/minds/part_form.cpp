#include "panels/minds/part_form.h"

#include "core/language.h"
#include "panels/properties/typing.h"
#include "vocabulary/mind_action.h"
#include "world/mind.h"

#include <QCoreApplication>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace populace {
namespace {

// clang-format off
constexpr std::array<std::pair<const char*, const char*>, 15> exampleConditions{{
    {marked("It sees a visitor"), "sees(avatars)"},
    {marked("It hears a visitor"), "hears(avatars)"},
    {marked("It is looked at"), "looked_at"},
    {marked("A visitor is near"), "distance(avatars) < 3 m"},
    {marked("No visitor is near"), "distance(avatars) > 8 m"},
    {marked("It likes the nearest visitor"), "feeling(avatars) > 0.2"},
    {marked("It is scared"), "mode(scared)"},
    {marked("It has heard a loud noise"), "noise"},
    {marked("Some time has passed"), "elapsed > 5 s"},
    {marked("At random intervals"), "every(10 s)"},
    {marked("50% chance"), "chance(50%)"},
    {marked("It was signalled"), "signal(alarm)"},
    {marked("It holds something"), "holding"},
    {marked("Its steps are done"), "done"},
    {marked("Its last action failed"), "failed"}}};
// clang-format on

bool applies(const Property& row, const Schema& rows, const MindDraft& draft) {
    if (row.appliesTo.empty()) {
        return true;
    }
    const Property& choice = *std::ranges::find(rows, Type::Choice, &Property::type);
    const std::string word = draft.textAt(draft.chosen() / choice.key);
    return std::ranges::count(row.appliesTo, word.empty() ? choice.names.front().key : word) > 0;
}

} // namespace

PartForm::PartForm(MindDraft& draft)
    : draft_(draft), title_(new QLabel), name_(new QLineEdit), conditions_(new QToolButton),
      grid_(new PropertyGrid(draft.bench().document, [this](std::span<const SheetLine> whole) {
          return linesOfChosen(whole);
      })) {
    title_->setStyleSheet("font-weight: bold");
    name_->setObjectName("partName");
    name_->setAccessibleName(tr("Name"));
    conditions_->setObjectName("conditions");
    conditions_->setText(tr("Add Condition "));
    conditions_->setPopupMode(QToolButton::InstantPopup);
    conditions_->setMenu(new QMenu(conditions_));
    for (const auto& [label, condition] : exampleConditions) {
        conditions_->menu()->addAction(tr(label) + '\t' + condition, this,
                                       [this, text = condition] { addCondition(text); });
    }
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(6, 0, 2, 0);
    heading->addWidget(title_);
    heading->addWidget(name_, 1);
    heading->addStretch();
    heading->addWidget(conditions_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(heading);
    layout->addWidget(grid_, 1);
    onTextCommitted(name_, [this] {
        draft_.rename(PropertyPath(named_), name_->text().simplified().remove(',').toStdString());
        refresh();
    });
}

void PartForm::refresh() {
    const PropertyPath& chosen = draft_.chosen();
    if (std::exchange(named_, chosen) != chosen || !name_->isModified()) {
        name_->setText(
            QString::fromStdString(chosen.empty() ? "" : draft_.textAt(chosen / "name")));
    }
    const Schema* rows = chosen.empty() ? nullptr : draft_.schemaAt(chosen);
    name_->setVisible(rows != nullptr && findProperty(*rows, "name") != nullptr);
    conditions_->setVisible(!conditionKey().empty());
    if (rows == nullptr) {
        title_->setText(tr("The whole mind"));
    } else {
        const Property& list = *findProperty(*draft_.schemaAt({chosen.begin(), chosen.end() - 2}),
                                             std::get<std::string>(chosen[chosen.size() - 2]));
        title_->setText(tr("%1: no. %2")
                            .arg(QString::fromStdString(list.label))
                            .arg(std::get<std::size_t>(chosen.back()) + 1));
    }
    grid_->pinTo({draft_.handle().value_or(Handle())});
}

std::string PartForm::conditionKey() const {
    const Schema* rows = draft_.chosen().empty() ? nullptr : draft_.schemaAt(draft_.chosen());
    for (const std::string& key : {keyOf<&MindAction::when>(), keyOf<&MindAction::until>()}) {
        if (const Property* row = rows != nullptr ? findProperty(*rows, key) : nullptr;
            row != nullptr && applies(*row, *rows, draft_)) {
            return key;
        }
    }
    return {};
}

void PartForm::addCondition(const std::string& condition) {
    const PropertyPath path = draft_.chosen() / conditionKey();
    std::string text = draft_.textAt(path);
    text = text.find(" or ") != std::string::npos ? '(' + text + ')' : text;
    draft_.edit(tr("Add a condition"), [&](Record& mind) {
        setAt(mind, path, text.empty() ? condition : text + " and " + condition);
    });
}

const Property* PartForm::withChoices(const Property& row) {
    if (row.key == keyOf<&MindAction::target>() &&
        propUseOf(verbInfo(resolve<MindAction>(std::get<Record>(*draft_.at(draft_.chosen()))).verb)
                      .target)) {
        Property& propOnly = choices_[&row] = row;
        propOnly.names.clear();
        return &propOnly;
    }
    std::vector<std::string> names;
    if (row.key == "from" || row.key == "to" || row.key == "inside") {
        names = draft_.namesIn(MindDraft::pathTo("states"));
        std::erase(names, draft_.textAt(draft_.chosen() / "name"));
    } else if (row.key == keyOf<&MindAction::variable>()) {
        for (const auto& [handle, record] : draft_.bench().document.world().all(Kind::Mind)) {
            std::ranges::transform(resolve<Mind>(*record).variables, std::back_inserter(names),
                                   &Variable::name);
        }
    }
    if (names.empty()) {
        return &row;
    }
    Property& choice = choices_[&row] = row;
    for (const std::string& name : names) {
        choice.names.push_back({name, name});
    }
    return &choice;
}

std::vector<SheetLine> PartForm::linesOfChosen(std::span<const SheetLine> whole) {
    const PropertyPath& chosen = draft_.chosen();
    const Schema* rows = draft_.at(chosen) == nullptr ? nullptr : draft_.schemaAt(chosen);
    std::vector<SheetLine> lines;
    if (rows == nullptr) {
        std::ranges::copy_if(whole, std::back_inserter(lines), [&](const SheetLine& line) {
            return draft_.handle() && line.lineKind != SheetLine::LineKind::ItemCount &&
                   line.lineKind != SheetLine::LineKind::Plugin;
        });
        if (!lines.empty() && lines.back().lineKind == SheetLine::LineKind::Heading) {
            lines.pop_back(); // Everything under it is edited in the mind's own view.
        }
        return lines;
    }
    for (const Property& row : *rows) {
        if (!row.list && row.key != "name" && row.key != "node" && applies(row, *rows, draft_)) {
            lines.push_back(
                {SheetLine::LineKind::Plain, withChoices(row), chosen / row.key, row.label});
        }
    }
    return lines;
}

} // namespace populace
