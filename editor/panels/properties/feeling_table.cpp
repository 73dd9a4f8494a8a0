#include "panels/properties/feeling_table.h"

#include "core/language.h"
#include "document/names.h"
#include "operations/relations.h"
#include "schema/lookup.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace populace {
namespace {

const Property& strength() {
    return rowOf<&Feeling::value>();
}

FeelingBand bandNamed(const Name& name) {
    return bandOf(static_cast<float>(name.number));
}

CommonValue commonFeelingValue(std::span<const EditTarget> editTargets, const std::string& toward,
                               const Property& member) {
    CommonValue common;
    for (const EditTarget& editTarget : editTargets) {
        const FeelingRecords held = feelingOf(editTarget, toward);
        const Value* found =
            held.effective() != nullptr ? held.effective()->find(member.key) : nullptr;
        const auto value = found != nullptr ? std::optional(*found) : std::nullopt;
        common.differs[0] =
            common.differs[0] || (&editTarget != editTargets.data() && value != common.value);
        common.value = value;
        common.own = common.own || (held.own != nullptr && found != nullptr);
        common.inherited = common.inherited || (held.own == nullptr && found != nullptr);
    }
    return common;
}

/// None if they differ.
std::optional<FeelingBand> commonBand(std::span<const EditTarget> editTargets,
                                      const std::string& toward) {
    std::set<FeelingBand> bands;
    for (const EditTarget& editTarget : editTargets) {
        const Record* held = feelingOf(editTarget, toward).effective();
        bands.insert(bandOf(held != nullptr ? strengthOf(*held) : 0));
    }
    return bands.size() == 1 ? std::optional(*bands.begin()) : std::nullopt;
}

} // namespace

FeelingTable::FeelingTable(SheetEditor& sheetEditor, QWidget* parent)
    : QWidget(parent), sheetEditor_(sheetEditor) {
    setObjectName("feelingTable");
    (new QVBoxLayout(this))->setContentsMargins({});
}

void FeelingTable::setTargets(std::span<const EditTarget> editTargets) {
    const std::vector<std::string> targets = targetsOf(editTargets);
    const auto isAsBuilt = [&](const Sentence& one) {
        return one.details.empty() != unfolded_.contains(one.toward);
    };
    if (page_ == nullptr || !std::ranges::equal(targets, sentences_, {}, {}, &Sentence::toward) ||
        !std::ranges::all_of(sentences_, isAsBuilt)) {
        rebuild(targets);
    }
    for (const Sentence& sentence : sentences_) {
        showSentence(sentence, editTargets);
    }
}

void FeelingTable::rebuild(const std::vector<std::string>& targets) {
    sentences_.clear();
    discardPage(std::exchange(page_, new QWidget));
    auto* grid = new QGridLayout(page_);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    grid->setHorizontalSpacing(4);
    grid->setColumnStretch(1, 1);
    for (const std::string& toward : targets) {
        addSentence(*grid, toward);
    }
    auto* adder = new QPushButton(tr("Add a Feeling"));
    adder->setObjectName("feelings.add");
    connect(adder, &QPushButton::clicked, this, &FeelingTable::add);
    grid->addWidget(adder, grid->rowCount(), 0, 1, 3, Qt::AlignHCenter);
    layout()->addWidget(page_);
}

void FeelingTable::addSentence(QGridLayout& grid, const std::string& toward) {
    const QString name = "feelings." + QString::fromStdString(toward);
    auto* verb = new NoWheelComboBox;
    verb->setObjectName(name + ".verb");
    verb->setAccessibleName(tr("Feeling"));
    verb->setPlaceholderText(tr("mixed"));
    connect(verb, &QComboBox::activated, this,
            [commit = commitCallbackFor(toward, strength())](int index) {
                commit(constantEdit(strength().names.at(static_cast<std::size_t>(index)).key));
            });
    const Property& target = rowOf<&Feeling::toward>();
    const ValueEditor object = makeEditor(target, commitCallbackFor(toward, target));
    object.widget->setObjectName(name + ".toward");
    object.widget->setAccessibleName(QString::fromStdString(target.label));
    object.widget->setToolTip(toolTipFor(target));

    auto* more = new QToolButton;
    more->setObjectName(name + ".more");
    more->setAutoRaise(true);
    more->setArrowType(unfolded_.contains(toward) ? Qt::DownArrow : Qt::RightArrow);
    more->setToolTip(tr("Set the exact strength and override the magnetism"));
    more->setAccessibleName(more->toolTip());
    connect(more, &QToolButton::clicked, this, [this, toward] {
        if (unfolded_.erase(toward) == 0) {
            unfolded_.insert(toward);
        }
        setTargets(editTargetsOf(sheetEditor_.document().world(), sheetEditor_.selections()));
    });

    auto* words = new QWidget;
    auto* line = new QHBoxLayout(words);
    line->setContentsMargins({});
    line->setSpacing(2);
    line->addWidget(verb, 4);
    line->addWidget(object.widget, 5);
    line->addWidget(more);
    Sentence& sentence = sentences_.emplace_back(
        Sentence{toward, {grid, sheetEditor_, strength(), name, {}, {words}}, verb, object});
    sentence.row.revert->setAccessibleName(tr("Remove this feeling"));
    connect(sentence.row.revert, &QToolButton::clicked, this, [this, toward] {
        sheetEditor_.change(say("Feelings"),
                            [&](EditTarget& editTarget) { setFeeling(editTarget, toward, {}); });
    });
    if (!unfolded_.contains(toward)) {
        return;
    }
    for (const Property* member : {&strength(), &rowOf<&Feeling::magnetism>()}) {
        const CommitCallback commit = commitCallbackFor(toward, *member);
        const SheetRow row(grid, sheetEditor_, *member,
                           name + '.' + QString::fromStdString(member->key),
                           QString::fromStdString(member->label), numberEditor(*member, commit));
        row.label->setIndent(10);
        connect(row.revert, &QToolButton::clicked, this, [commit] { commit(constantEdit({})); });
        sentence.details.emplace_back(member, row);
    }
}

void FeelingTable::showSentence(const Sentence& sentence,
                                std::span<const EditTarget> editTargets) const {
    constexpr int widestName = 90;
    const World& world = sheetEditor_.document().world();
    const bool single = editTargets.size() == 1 && editTargets.front().selection().isInhabitant();
    QString who = editTargets.size() == 1 ? withNames(idOf(world, editTargets.front().selection()))
                                          : tr("They");
    who.front() = who.front().toUpper();
    sentence.row.label->setWordWrap(false);
    sentence.row.label->setText(fontMetrics().horizontalAdvance(who) <= widestName ? who
                                : single                                           ? tr("It")
                                                                                   : tr("They"));

    const auto band = commonBand(editTargets, sentence.toward);
    sentence.verb->clear();
    for (const Name& name : strength().names) {
        sentence.verb->addItem(QString::fromStdString(verbOf(bandNamed(name), single)));
        if (bandNamed(name) == band) {
            sentence.verb->setCurrentIndex(sentence.verb->count() - 1);
        }
    }
    sentence.object.show({sentence.toward}, idsFor(rowOf<&Feeling::toward>(), world));

    const CommonValue held = commonFeelingValue(editTargets, sentence.toward, strength());
    const bool overrides = feelingOf(editTargets.back(), sentence.toward).inherited != nullptr;
    sentence.row.showOrigin(held.own, held.inherited);
    sentence.row.revert->setText(overrides ? "↺" : "✕");
    sentence.row.revert->setToolTip(overrides ? tr("Revert to the inherited feeling")
                                              : tr("Remove this feeling"));
    for (const auto& [member, row] : sentence.details) {
        const CommonValue common = commonFeelingValue(editTargets, sentence.toward, *member);
        row.editor.show(common, {});
        row.showOrigin(common.own && !member->required, common.inherited);
    }
}

/// A target that lacks the feeling gets it once a strength is set.
CommitCallback FeelingTable::commitCallbackFor(const std::string& toward, const Property& member) {
    return [this, toward, &member](const ValueEdit& valueEdit) {
        sheetEditor_.change(say("Feelings"), [&](EditTarget& editTarget) {
            const Record* held = feelingOf(editTarget, toward).effective();
            Record feeling =
                held != nullptr ? *held : Record{{{keyOf<&Feeling::toward>(), toward}}};
            const std::optional<Value> value = valueEdit(feeling.find(member.key));
            if (value) {
                feeling.set(member.key, *value);
            } else if (!member.required) {
                feeling.erase(member.key);
            }
            if (feeling.find(strength().key) != nullptr) {
                setFeeling(editTarget, toward, feeling);
            }
        });
    };
}

/// Adds a liking for the first candidate that the selection has no feeling toward yet.
void FeelingTable::add() {
    const Property& target = rowOf<&Feeling::toward>();
    QStringList free = QStringList{QString::fromStdString(everyAvatar)} +
                       idsFor(target, sheetEditor_.document().world());
    for (const Sentence& sentence : sentences_) {
        free.removeAll(QString::fromStdString(sentence.toward));
    }
    const auto like = std::ranges::find(strength().names, FeelingBand::Like, bandNamed);
    commitCallbackFor(free.value(0, QString("visitor-%1").arg(sentences_.size())).toStdString(),
                      strength())(constantEdit(like->key));
}

} // namespace populace
